<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.riscv</groupId>
  <artifactId>rvi-parent</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>
  <name>RISC-V intrinsics for Java</name>

  <modules>
    <module>src/org.riscv.intrinsics</module>
    <module>src/org.riscv.intrinsics.tools</module>
    <module>src/org.riscv.intrinsics.test</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- The oldest JDK that the agent serves. Not "release", which hides JVMCI. -->
    <maven.compiler.source>21</maven.compiler.source>
    <maven.compiler.target>21</maven.compiler.target>
    <graal.version>25.0.4</graal.version>
  </properties>

  <!-- Every module compiles against these. Mode graal needs Graal, and the agent carries ASM. -->
  <dependencies>
    <dependency>
      <groupId>org.graalvm.compiler</groupId>
      <artifactId>compiler</artifactId>
      <version>${graal.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
      <version>9.9</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>src</sourceDirectory>
    <resources>
      <resource>
        <directory>src</directory>
        <excludes>
          <exclude>**/*.java</exclude>
        </excludes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.15.0</version>
        <configuration>
          <!-- The quick build of ./rvi reads its options from this list too. -->
          <compilerArgs>
            <arg>-XDstringConcat=inline</arg>
            <arg>-Xlint:-options</arg>
            <arg>--add-modules=jdk.internal.vm.ci</arg>
            <arg>--add-exports=java.base/jdk.internal.access=ALL-UNNAMED</arg>
            <arg>--add-exports=java.base/jdk.internal.foreign.abi=ALL-UNNAMED</arg>
            <arg>--add-exports=java.base/jdk.internal.loader=ALL-UNNAMED</arg>
            <arg>--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED</arg>
            <arg>--add-exports=java.base/jdk.internal.vm.annotation=ALL-UNNAMED</arg>
            <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.code=ALL-UNNAMED</arg>
            <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.code.site=ALL-UNNAMED</arg>
            <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.code.stack=ALL-UNNAMED</arg>
            <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.common=ALL-UNNAMED</arg>
            <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.hotspot=ALL-UNNAMED</arg>
            <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.hotspot.riscv64=ALL-UNNAMED</arg>
            <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.meta=ALL-UNNAMED</arg>
            <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.riscv64=ALL-UNNAMED</arg>
            <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.runtime=ALL-UNNAMED</arg>
            <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.services=ALL-UNNAMED</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
      </plugin>
      <plugin>
        <artifactId>maven-install-plugin</artifactId>
        <version>3.1.4</version>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
      </plugin>
    </plugins>
  </build>
</project>
