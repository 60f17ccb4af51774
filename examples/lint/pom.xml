<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.voxwend</groupId>
    <artifactId>voxwend-parent</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>voxwend-examples-lint</artifactId>
  <description>
    Holds the examples to the root's static checks, so that their own poms stay fit to copy.
    Check with "mvn -Plint compile", and format with "mvn spotless:apply".
  </description>

  <properties>
    <examples>${maven.multiModuleProjectDirectory}/examples</examples>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.voxwend</groupId>
      <artifactId>voxwend-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.voxwend</groupId>
      <artifactId>voxwend-viewer</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <!-- A pattern that begins with ../ would match nothing, in silence. -->
          <baseDir>${examples}</baseDir>
          <java>
            <includes>
              <include>*/src/**/*.java</include>
            </includes>
          </java>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-checkstyle-plugin</artifactId>
        <configuration>
          <sourceDirectories>
            <sourceDirectory>${examples}/embedding/src</sourceDirectory>
            <sourceDirectory>${examples}/minestom/src</sourceDirectory>
            <sourceDirectory>${examples}/plugins/src</sourceDirectory>
          </sourceDirectories>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- Below the module descriptors, as one compilation cannot have two. -->
          <compileSourceRoots>
            <root>${examples}/embedding/src/main/java/com</root>
            <root>${examples}/plugins/src/main/java/com</root>
          </compileSourceRoots>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
