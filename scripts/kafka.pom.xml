<!-- The broker that the tests of the Kafka trigger start. -->
<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>baton</groupId>
  <artifactId>test-broker</artifactId>
  <version>1</version>
  <dependencies>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka_2.13</artifactId>
      <version>4.1.0</version>
    </dependency>
  </dependencies>
</project>
