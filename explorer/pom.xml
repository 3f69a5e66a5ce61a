<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.paramine</groupId>
    <artifactId>paramine</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>paramine-explorer</artifactId>
  <description>The server of the explorer and its HTTP API, and its page.</description>

  <dependencies>
    <dependency>
      <groupId>dev.paramine</groupId>
      <artifactId>paramine-export</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.paramine</groupId>
      <artifactId>paramine-local</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.paramine</groupId>
      <artifactId>paramine-training</artifactId>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jetty</groupId>
      <artifactId>jetty-server</artifactId>
      <version>12.1.15</version>
    </dependency>
  </dependencies>
</project>
