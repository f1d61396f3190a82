<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.cellcolony</groupId>
    <artifactId>cell-colony</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>sim-spark</artifactId>
  <description>Sweeps on Apache Spark.</description>

  <properties>
    <module.name>org.cellcolony.spark</module.name>
    <runnable.name>colony-spark</runnable.name>
    <runnable.main>org.cellcolony.spark.SparkMain</runnable.main>
  </properties>

  <dependencies>
    <dependency>
      <!-- First, so that Spark's version wins where both need a library. -->
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-core_2.13</artifactId>
      <version>4.3.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.cellcolony</groupId>
      <artifactId>sim-cli</artifactId>
    </dependency>
    <dependency>
      <!-- For colony-spark.jar. Embedders add it themselves if they play ONNX files. -->
      <groupId>com.microsoft.onnxruntime</groupId>
      <artifactId>onnxruntime</artifactId>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- target/spark is a SPARK_HOME, for the launcher and the tests. It is filled before the jar is written. -->
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <phase>prepare-package</phase>
            <configuration>
              <outputDirectory>${project.build.directory}/spark/jars</outputDirectory>
              <includeScope>compile</includeScope>
              <!-- What only we need. Leaving out compile scope would also drop the libraries that we share. -->
              <excludeGroupIds>org.cellcolony,org.jbox2d,tools.jackson,org.hipparchus,info.picocli,me.tongfei,org.jline,org.ow2.asm,org.snakeyaml,org.webjars</excludeGroupIds>
              <excludeArtifactIds>commons-csv,onnxruntime</excludeArtifactIds>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <!-- A cluster's own copies of these come first on the class path, in whatever version it has. -->
          <relocations>
            <relocation>
              <pattern>com.fasterxml.jackson</pattern>
              <shadedPattern>org.cellcolony.shaded.fasterxml</shadedPattern>
            </relocation>
            <relocation>
              <pattern>tools.jackson</pattern>
              <shadedPattern>org.cellcolony.shaded.jackson</shadedPattern>
            </relocation>
            <relocation>
              <pattern>org.snakeyaml</pattern>
              <shadedPattern>org.cellcolony.shaded.snakeyaml</shadedPattern>
            </relocation>
            <relocation>
              <pattern>org.objectweb.asm</pattern>
              <shadedPattern>org.cellcolony.shaded.asm</shadedPattern>
            </relocation>
            <relocation>
              <pattern>org.apache.commons</pattern>
              <shadedPattern>org.cellcolony.shaded.commons</shadedPattern>
            </relocation>
          </relocations>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <forkCount>1</forkCount>
          <argLine>@../scripts/spark.options -XX:TieredStopAtLevel=1</argLine>
          <systemPropertyVariables>
            <log4j2.configurationFile>classpath:org/cellcolony/spark/quiet.properties</log4j2.configurationFile>
          </systemPropertyVariables>
          <environmentVariables>
            <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
          </environmentVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
