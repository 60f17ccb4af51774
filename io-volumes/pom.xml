<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.voxwend</groupId>
    <artifactId>voxwend-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>voxwend-io-volumes</artifactId>
  <description>Readers and writers of arrays, scans, pictures, robots' maps and voxel models.</description>

  <properties>
    <twelvemonkeys.version>3.12.0</twelvemonkeys.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.voxwend</groupId>
      <artifactId>voxwend-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
    <dependency>
      <groupId>com.twelvemonkeys.imageio</groupId>
      <artifactId>imageio-tiff</artifactId>
      <version>${twelvemonkeys.version}</version>
    </dependency>
    <dependency>
      <groupId>com.twelvemonkeys.imageio</groupId>
      <artifactId>imageio-pnm</artifactId>
      <version>${twelvemonkeys.version}</version>
    </dependency>
    <dependency>
      <groupId>com.twelvemonkeys.imageio</groupId>
      <artifactId>imageio-core</artifactId>
      <version>${twelvemonkeys.version}</version>
    </dependency>
    <dependency>
      <groupId>io.airlift</groupId>
      <artifactId>aircompressor</artifactId>
      <version>2.0.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
      <version>3.2</version>
    </dependency>
    <dependency>
      <groupId>net.imagej</groupId>
      <artifactId>ij</artifactId>
      <version>1.54p</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.voxwend</groupId>
      <artifactId>voxwend-conformance</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.voxwend</groupId>
      <artifactId>voxwend-solvers</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
