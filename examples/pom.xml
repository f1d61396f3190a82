<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.cellcolony</groupId>
    <artifactId>cell-colony</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>examples</artifactId>
  <description>Small programs that use only the public API.</description>

  <properties>
    <module.name>org.cellcolony.examples</module.name>
    <runnable.name>examples</runnable.name>
    <runnable.main>org.cellcolony.examples.Launcher</runnable.main>
    <maven.install.skip>true</maven.install.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.cellcolony</groupId>
      <artifactId>sim-cli</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
