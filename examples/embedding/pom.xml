<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>mobs</artifactId>
  <version>1.0</version>
  <description>A program that embeds Voxwend and walks a mob over generated terrain.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.voxwend</groupId>
      <artifactId>voxwend-core</artifactId>
      <version>2.0.0</version>
    </dependency>
    <dependency>
      <groupId>dev.voxwend</groupId>
      <artifactId>voxwend-solvers</artifactId>
      <version>2.0.0</version>
    </dependency>
    <!-- Only to read a judge's file. -->
    <dependency>
      <groupId>dev.voxwend</groupId>
      <artifactId>voxwend-io-formats</artifactId>
      <version>2.0.0</version>
    </dependency>
    <!-- Only to make a page. -->
    <dependency>
      <groupId>dev.voxwend</groupId>
      <artifactId>voxwend-viewer</artifactId>
      <version>2.0.0</version>
    </dependency>
    <!-- Only for the stress test. -->
    <dependency>
      <groupId>dev.voxwend</groupId>
      <artifactId>voxwend-stress</artifactId>
      <version>2.0.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>6.1.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <failIfNoTests>true</failIfNoTests>
          <useModulePath>false</useModulePath>
        </configuration>
      </plugin>
      <!-- Gathers the libraries in target/dependency, to run the program from. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
