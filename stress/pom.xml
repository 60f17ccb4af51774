<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.voxwend</groupId>
    <artifactId>voxwend-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>voxwend-stress</artifactId>
  <description>Tests a program on generated grid problems, and shrinks a case that it fails.</description>

  <dependencies>
    <dependency>
      <groupId>dev.voxwend</groupId>
      <artifactId>voxwend-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.voxwend</groupId>
      <artifactId>voxwend-solvers</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.voxwend</groupId>
      <artifactId>voxwend-io-formats</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
