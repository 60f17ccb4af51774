<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.voxwend</groupId>
    <artifactId>voxwend-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>voxwend-solvers</artifactId>
  <description>The built-in exact solvers.</description>

  <dependencies>
    <dependency>
      <groupId>dev.voxwend</groupId>
      <artifactId>voxwend-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.voxwend</groupId>
      <artifactId>voxwend-conformance</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <!-- See docs/checking.md. It runs here because most of the tests of core's moves and searches need a solver. -->
      <id>mutation</id>
      <properties>
        <voxwend.methods>.*</voxwend.methods>
        <targetClasses>dev.voxwend.move.*,dev.voxwend.search.*,dev.voxwend.solvers.*</targetClasses>
        <targetTests>dev.voxwend.move.*,dev.voxwend.search.*,dev.voxwend.solvers.*</targetTests>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <configuration>
              <crossModule>true</crossModule>
              <skipTests>false</skipTests>
              <additionalClasspathElements>
                <element>${project.basedir}/../core/target/test-classes</element>
              </additionalClasspathElements>
              <jvmArgs>
                <jvmArg>-Xmx512m</jvmArg>
                <jvmArg>-XX:+UseSerialGC</jvmArg>
                <jvmArg>-XX:TieredStopAtLevel=1</jvmArg>
                <jvmArg>-Dvoxwend.mutated=true</jvmArg>
                <jvmArg>-Dvoxwend.methods=${voxwend.methods}</jvmArg>
              </jvmArgs>
              <outputFormats>HTML,CSV</outputFormats>
            </configuration>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <executions>
              <execution>
                <phase>test</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
