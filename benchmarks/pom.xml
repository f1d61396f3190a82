<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.cellcolony</groupId>
    <artifactId>cell-colony</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>benchmarks</artifactId>
  <description>JMH benchmarks, with stock JBox2D and MASON as the peers.</description>

  <properties>
    <module.name>org.cellcolony.benchmarks</module.name>
    <runnable.name>benchmarks</runnable.name>
    <runnable.main>org.cellcolony.benchmarks.Report</runnable.main>
    <maven.install.skip>true</maven.install.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.cellcolony</groupId>
      <artifactId>sim-cli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
    <dependency>
      <groupId>fr.irit.smac.thirdparty.edu.gmu.cs</groupId>
      <artifactId>mason</artifactId>
      <version>18</version>
      <!-- They serve only MASON's displays. -->
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>../examples/policies</directory>
        <includes>
          <include>Hunter.java</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
