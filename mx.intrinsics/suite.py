# The same folders and versions as pom.xml; MxSuiteTest keeps the two in step.
suite = {
    "mxversion": "7.84.1",
    "name": "intrinsics",
    "version": "0.1.0",
    "libraries": {
        "GRAAL_COMPILER": {
            "digest": "sha512:02c1464fdec191f6f06228a4fdd92c0fed41c3307245f8ebec210433e06ac4ccf66efc1f6fc67ca55daddf4c25776c44c4f85127c0d72558b0c25c13ef4b7b68",
            "maven": {
                "groupId": "org.graalvm.compiler",
                "artifactId": "compiler",
                "version": "25.0.4",
            },
            "dependencies": ["GRAAL_COLLECTIONS", "GRAAL_WORD", "TRUFFLE_COMPILER"],
        },
        "GRAAL_COLLECTIONS": {
            "digest": "sha512:637456afb98c272f4ddffb9402b49592ff890632b8a95b6131109aa6746558326755bc8bf419c2cc92b2aea5a7c82d9db948ed68ca916fcd3ccf835745075411",
            "maven": {
                "groupId": "org.graalvm.sdk",
                "artifactId": "collections",
                "version": "25.0.4",
            },
        },
        "GRAAL_WORD": {
            "digest": "sha512:1276964421d18c99083f81b0e78b7b08f04ac17ec0342bb9861212d4b6c697900a7fed30a6613801b11276e95a9bad4aea8d14b58a2d37ed5552c1c5c9a69b61",
            "maven": {"groupId": "org.graalvm.sdk", "artifactId": "word", "version": "25.0.4"},
        },
        "TRUFFLE_COMPILER": {
            "digest": "sha512:4b6426cf653b12b70543ddbc003f1260f483176d35a2687a29f492a526d8e6ce1da46152a4d4b90b6e567c26cc80e494e0d20e83e84953409ada10e7f8a75345",
            "maven": {
                "groupId": "org.graalvm.truffle",
                "artifactId": "truffle-compiler",
                "version": "25.0.4",
            },
        },
        "JSPECIFY": {
            "digest": "sha512:efded31ef5b342f09422935076e599789076431e93a746685c0607e7de5592719ba6aacde0be670b3f064d1e85630d58d5bce6b34aed2a288fdb34f745efb7bc",
            "maven": {"groupId": "org.jspecify", "artifactId": "jspecify", "version": "1.0.0"},
        },
        "ASM": {
            "digest": "sha512:197a4fb3ecb34d05ac555c6a510e69affcb1e476f24c5e935ad513ecdabf74b45aa1b0e0b25dbe91224fc6db7959b2677ea5876ee49e7487265e2a29c560c21c",
            "maven": {"groupId": "org.ow2.asm", "artifactId": "asm", "version": "9.9"},
        },
        "COMMONMARK": {
            "digest": "sha512:c9a32c752efbb762896c74464bb806d3ef4d0a59202f9fa31d9a10a223211664fe50ffe9d2430831c23e74e70ed73a6fc3da9ade34d83dd5675bd46e3a11b3ce",
            "maven": {
                "groupId": "org.commonmark",
                "artifactId": "commonmark",
                "version": "0.25.1",
            },
        },
        "COMMONMARK_TABLES": {
            "digest": "sha512:5aeb6d90067109b96775ae8252332046a2f7ccd7994332e1535d5e8a97d27d18ff59e90b354dab8a2bc58e1069fcb7dc689e321633c9379640d502eb2d9f1da4",
            "maven": {
                "groupId": "org.commonmark",
                "artifactId": "commonmark-ext-gfm-tables",
                "version": "0.25.1",
            },
        },
        "PICOCLI": {
            "digest": "sha512:125a8d5cf9dac7f2d67ac82e281d47aab4f15643b4dd5e09199dd5048e385fa74f7f287ebd1162c9f23c488e0d616f1e46591015fe5319c6ad796cc4beddfff6",
            "maven": {"groupId": "info.picocli", "artifactId": "picocli", "version": "4.7.7"},
        },
        "GSON": {
            "digest": "sha512:8974a052656d2e5ec968b6bac2edf51413ffc62040fdc65f14f00597e738ab544d22487f8579ba90618b5a7f94ef33773510fac67b408fee6ed274b38f3d9947",
            "maven": {"groupId": "com.google.code.gson", "artifactId": "gson", "version": "2.13.2"},
        },
        "COMMONS_TEXT": {
            "digest": "sha512:be41b2c3a347bfd6eea3a957fb9a8d631c32b973fbbbe3e097d544d893ab4e587c3dfc38e89b4039b815b17d268cc7940e1ffb464050c7924acb56cc422613fb",
            "maven": {
                "groupId": "org.apache.commons",
                "artifactId": "commons-text",
                "version": "1.15.0",
            },
            "dependencies": ["COMMONS_LANG"],
        },
        "COMMONS_LANG": {
            "digest": "sha512:1c72db334ea44f932c35e602b78907865f5bab43e30c871c9be67c8184eaa778f32d7bc3ab525d5921cd28619d3f9babfd483f17de54f007ee07db2e074b0307",
            "maven": {
                "groupId": "org.apache.commons",
                "artifactId": "commons-lang3",
                "version": "3.20.0",
            },
        },
        "COMMONS_MATH": {
            "digest": "sha512:8bc2438b3b4d9a6be4a47a58410b2d4d0e56e05787ab24badab8cbc9075d61857e8d2f0bffedad33f18f8a356541d00f80a8597b5dedb995be8480d693d03226",
            "maven": {
                "groupId": "org.apache.commons",
                "artifactId": "commons-math3",
                "version": "3.6.1",
            },
        },
        "COMMONS_CSV": {
            "digest": "sha512:f64fb9c4895532dd9f6cd448dfb4b35bfe9c4a81afc61e5bb13121f5142330ae97447200022b03988967a7cb89d3f48ce76e253238eb9f0bea57c09b352ac27b",
            "maven": {
                "groupId": "org.apache.commons",
                "artifactId": "commons-csv",
                "version": "1.14.1",
            },
            "dependencies": ["COMMONS_IO", "COMMONS_CODEC"],
        },
        "COMMONS_IO": {
            "digest": "sha512:fea08e150473673b0608eaee3ae1cb4e73834039db80d3b758710d6baf3a5840a0878a4eb64739ae9bb21ccc7148c8520fe873616a3f6d5cdb4305deabdd015c",
            "maven": {
                "groupId": "commons-io",
                "artifactId": "commons-io",
                "version": "2.20.0",
            },
        },
        "COMMONS_CODEC": {
            "digest": "sha512:d98a7a1cfcc08aa9cce4f7778e3f37ecb99da7b1da01944e5fa8faf06fbf9f969f2efb0b416832f419d53085250f711c071f1dac9fa0968483c37034198367fb",
            "maven": {
                "groupId": "commons-codec",
                "artifactId": "commons-codec",
                "version": "1.19.0",
            },
        },
        "LETS_PLOT": {
            "digest": "sha512:183665fcc1d05933c2f7a461e205fa49434ed2d99d54169d116c24ab4d59cf5b49ee974839bd7d86116fce195831ac769e2653b5b909179427fdaa4829b75104",
            "maven": {
                "groupId": "org.jetbrains.lets-plot",
                "artifactId": "lets-plot-common",
                "version": "4.1.0",
            },
            "dependencies": [
                "LETS_PLOT_COMMONS",
                "LETS_PLOT_DATAMODEL",
                "LETS_PLOT_BASE",
                "LETS_PLOT_BUILDER",
                "LETS_PLOT_STEM",
                "KOTLIN",
                "KOTLIN_LOGGING",
                "SLF4J_NOP",
            ],
        },
        "LETS_PLOT_COMMONS": {
            "digest": "sha512:98f25cec85de3f630f1801ed7444fa1ed2cdce26de333faccf01f36f899b15d580a138b1ee76b5509206ded125d08c66a1f10a3db99f2246feaac3a88d7199fe",
            "maven": {
                "groupId": "org.jetbrains.lets-plot",
                "artifactId": "commons-jvm",
                "version": "4.1.0",
            },
        },
        "LETS_PLOT_DATAMODEL": {
            "digest": "sha512:fc665b1c97a621b944ed0ecc2e9a7188165dc735b8bccb5d4edc9255721726945eab61b2f6541e6bf2334ed04c96e2a0ea49f0dc3fbd445c81f68b6a51d3545c",
            "maven": {
                "groupId": "org.jetbrains.lets-plot",
                "artifactId": "datamodel-jvm",
                "version": "4.1.0",
            },
        },
        "LETS_PLOT_BASE": {
            "digest": "sha512:443f020aefaa2c9843776aa40b2895a22d7b510cfa3407f1669523a4074ff75101d9c7351facbb8bfdb82682bdcc937d9017e70489b0bec77f9598a536b09334",
            "maven": {
                "groupId": "org.jetbrains.lets-plot",
                "artifactId": "plot-base-jvm",
                "version": "4.1.0",
            },
        },
        "LETS_PLOT_BUILDER": {
            "digest": "sha512:1f70398bbfe3bc26c413373a611586543715f927ba20d6bbb83ca4733f458efe9b8e8152361d01b69aabfb7b6dda2a32da1021093f532b56ccb72acb846b80cd",
            "maven": {
                "groupId": "org.jetbrains.lets-plot",
                "artifactId": "plot-builder-jvm",
                "version": "4.1.0",
            },
        },
        "LETS_PLOT_STEM": {
            "digest": "sha512:9e89b4d6f3ac76995410dd44d5c01443251fc1bcf75c3084df74fd2a92340609c3e8b53c82c64cad1e3e625bcbac549e92ab72de2a93f7135ff20bbf863785a1",
            "maven": {
                "groupId": "org.jetbrains.lets-plot",
                "artifactId": "plot-stem-jvm",
                "version": "4.1.0",
            },
        },
        "KOTLIN": {
            "digest": "sha512:6eab000f55dd196a074d1d97df9d285bccace31f0cae8db1846b1c9a55a6ea5e401307a95922a1d758b4152916de47fe36d31551ad0250918e6e07ce710a83a2",
            "maven": {
                "groupId": "org.jetbrains.kotlin",
                "artifactId": "kotlin-stdlib",
                "version": "1.9.10",
            },
        },
        "KOTLIN_LOGGING": {
            "digest": "sha512:50000865076197a203ab3b4265828574e56d0f70cd880f929fc97311f8659b4b0a7fa4985e2fa6d648f0c5f45d95b2522295bb0e3ffac7384ec0b8ef4544f45c",
            "maven": {
                "groupId": "io.github.microutils",
                "artifactId": "kotlin-logging-jvm",
                "version": "2.0.5",
            },
        },
        "SLF4J_NOP": {
            "digest": "sha512:8b01e0e4dd7c71eafe010f7f597e55008386af35275d168ff087b5c619a7e16e87c1634643d1cd6b4d989a904f07a294011420372eeaedf022c113308f1d8faa",
            "maven": {"groupId": "org.slf4j", "artifactId": "slf4j-nop", "version": "2.0.19"},
            "dependencies": ["SLF4J"],
        },
        "ARCHUNIT": {
            "digest": "sha512:9dabaf6de99e3f2b888e0ebc367becf8d2e2f3dbb7a7601e9f948c07ea9703ac8391d17783b7f4e47343a9315456830d40a39cfcb1fdcbd2617b5dc3af4ad71b",
            "maven": {
                "groupId": "com.tngtech.archunit",
                "artifactId": "archunit",
                "version": "1.5.1",
            },
            "dependencies": ["SLF4J"],
        },
        "SLF4J": {
            "digest": "sha512:627253cf27192750fd5ff84622526ac04f6848829adccd807d485a971bb74e83e47539214a054b8c129f3608cbc6450f2076000ab075b44a1b2dc7b74f592857",
            "maven": {"groupId": "org.slf4j", "artifactId": "slf4j-api", "version": "2.0.19"},
        },
    },
    "projects": {
        "org.riscv.intrinsics": {
            "subDir": "src",
            "sourceDirs": ["src"],
            "dependencies": ["GRAAL_COMPILER", "JSPECIFY", "ASM"],
            "requires": [
                "java.instrument",
                "java.management",
                "jdk.management",
                "jdk.internal.vm.ci",
            ],
            "requiresConcealed": {
                "java.base": [
                    "jdk.internal.access",
                    "jdk.internal.foreign.abi",
                    "jdk.internal.loader",
                    "jdk.internal.misc",
                    "jdk.internal.vm.annotation",
                ],
                "jdk.internal.vm.ci": [
                    "jdk.vm.ci.code",
                    "jdk.vm.ci.code.site",
                    "jdk.vm.ci.code.stack",
                    "jdk.vm.ci.common",
                    "jdk.vm.ci.hotspot",
                    "jdk.vm.ci.hotspot.riscv64",
                    "jdk.vm.ci.meta",
                    "jdk.vm.ci.riscv64",
                    "jdk.vm.ci.runtime",
                    "jdk.vm.ci.services",
                ],
            },
            "checkPackagePrefix": "false",
            "javac.lint.overrides": "none",
            "javaCompliance": "21+",
        },
        "org.riscv.intrinsics.gate": {
            "subDir": "src",
            "sourceDirs": ["src"],
            "javac.lint.overrides": "-options",
            "javaCompliance": "8+",
        },
        "org.riscv.intrinsics.tools": {
            "subDir": "src",
            "sourceDirs": ["src"],
            "requires": ["java.se", "jdk.management"],
            # With this mx does not give javac --release, which would hide JDK 25's classes.
            "requiresConcealed": {"java.base": ["jdk.internal.access"]},
            "dependencies": [
                "RVI",
                "RVI_LAB",
                "PICOCLI",
                "GSON",
                "COMMONMARK",
                "COMMONMARK_TABLES",
                "COMMONS_TEXT",
                "COMMONS_MATH",
                "COMMONS_CSV",
                "LETS_PLOT",
            ],
            "javac.lint.overrides": "none",
            "javaCompliance": "21+",
        },
        "org.riscv.intrinsics.test": {
            "subDir": "src",
            "sourceDirs": ["src"],
            "dependencies": ["RVI_TOOLS", "mx:JUNIT", "ARCHUNIT"],
            "requires": ["java.se", "jdk.jfr", "jdk.management", "jdk.internal.vm.ci"],
            "requiresConcealed": {
                "java.base": ["jdk.internal.access", "jdk.internal.misc"],
                "jdk.internal.vm.ci": [
                    "jdk.vm.ci.code",
                    "jdk.vm.ci.code.site",
                    "jdk.vm.ci.code.stack",
                    "jdk.vm.ci.common",
                    "jdk.vm.ci.hotspot",
                    "jdk.vm.ci.hotspot.riscv64",
                    "jdk.vm.ci.meta",
                    "jdk.vm.ci.riscv64",
                    "jdk.vm.ci.runtime",
                    "jdk.vm.ci.services",
                ],
            },
            "checkPackagePrefix": "false",
            "testProject": True,
            "javac.lint.overrides": "none",
            "javaCompliance": "21+",
        },
    },
    "distributions": {
        "RVI": {
            "dependencies": ["org.riscv.intrinsics", "org.riscv.intrinsics.gate"],
            "exclude": [
                "GRAAL_COMPILER",
                "GRAAL_COLLECTIONS",
                "GRAAL_WORD",
                "TRUFFLE_COMPILER",
                "JSPECIFY",
                "ASM",
            ],
            "manifestEntries": {
                "Automatic-Module-Name": "org.riscv.intrinsics",
                "Can-Redefine-Classes": "true",
                "Premain-Class": "org.riscv.intrinsics.gate.Gate",
                "Implementation-Version": "0.1.0",
            },
        },
        # mx_intrinsics.py divides the product's files among RVI and these two.
        "RVI_GRAAL": {
            "dependencies": ["org.riscv.intrinsics"],
            "overlaps": ["RVI"],
            "exclude": ["GRAAL_COMPILER", "JSPECIFY", "ASM"],
        },
        "RVI_LAB": {
            "dependencies": ["org.riscv.intrinsics"],
            "overlaps": ["RVI", "RVI_GRAAL"],
            "exclude": ["GRAAL_COMPILER", "JSPECIFY", "ASM"],
        },
        "RVI_TOOLS": {
            "dependencies": ["org.riscv.intrinsics.tools"],
            "distDependencies": ["RVI", "RVI_GRAAL", "RVI_LAB"],
            "exclude": [
                "PICOCLI",
                "GSON",
                "COMMONMARK",
                "COMMONMARK_TABLES",
                "COMMONS_TEXT",
                "COMMONS_LANG",
                "COMMONS_MATH",
                "COMMONS_CSV",
                "COMMONS_IO",
                "COMMONS_CODEC",
                "LETS_PLOT",
                "LETS_PLOT_COMMONS",
                "LETS_PLOT_DATAMODEL",
                "LETS_PLOT_BASE",
                "LETS_PLOT_BUILDER",
                "LETS_PLOT_STEM",
                "KOTLIN",
                "KOTLIN_LOGGING",
                "SLF4J_NOP",
                "SLF4J",
            ],
        },
        "RVI_TEST": {
            "dependencies": ["org.riscv.intrinsics.test"],
            "distDependencies": ["RVI_TOOLS"],
            "exclude": ["mx:JUNIT", "mx:HAMCREST", "ARCHUNIT"],
            "testDistribution": True,
        },
    },
}
