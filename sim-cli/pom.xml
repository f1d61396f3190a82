<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.cellcolony</groupId>
    <artifactId>cell-colony</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>sim-cli</artifactId>
  <description>The colony command.</description>

  <properties>
    <module.name>org.cellcolony.cli</module.name>
    <!-- Tests run on the class path. ModulePathIT, in sim-cli, tries the jars as modules. -->
    <surefire.useModulePath>false</surefire.useModulePath>
    <failsafe.useModulePath>false</failsafe.useModulePath>
    <!-- These tests are too short to repay the optimising compiler. -->
    <argLine>-XX:+UseSerialGC -XX:TieredStopAtLevel=1</argLine>
    <runnable.name>colony</runnable.name>
    <runnable.main>org.cellcolony.cli.Main</runnable.main>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.cellcolony</groupId>
      <artifactId>sim-sweep</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
      <version>0.10.2</version>
    </dependency>
    <dependency>
      <!-- For colony.jar. Embedders add it themselves if they play ONNX files. -->
      <groupId>com.microsoft.onnxruntime</groupId>
      <artifactId>onnxruntime</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.deque.html.axe-core</groupId>
      <artifactId>playwright</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <useModulePath>false</useModulePath>
              <!-- The tests of both pages drive Chromium through one class. -->
              <compileSourceRoots>
                <root>${project.basedir}/src/test/java</root>
                <root>${project.basedir}/../sim-sweep/src/browser/java</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
      <plugin>
        <!-- The jars that a user of this artifact gets, for ModulePathIT. -->
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <phase>pre-integration-test</phase>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputFile>${project.build.directory}/dependencies.path</outputFile>
            </configuration>
          </execution>
        </executions>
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
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <configuration>
          <legacyMode>false</legacyMode>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
