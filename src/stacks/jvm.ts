import { join } from 'node:path';
import type { Detected, Folder, Stack } from './stack.js';

export const JVM_STACK: Stack = {
  detect,
  probes: { find: async () => null, command: /\b(?:mvnw?|gradlew?)\b/, guidance: '' },
  sandbox: {
    toolchainVariables: ['JAVA_HOME', 'MAVEN_HOME'],
    toolchainMarks: ['lib/jvm.cfg', 'bin/m2.conf'],
    // Maven's repository is no shared download, since `mvn install` puts the project in it.
    hostCaches: (_, home) => ({ inHome: { '.m2/repository': join(home, '.m2/repository') } }),
  },
};

async function detect(folder: Folder): Promise<Detected | null> {
  if (!folder.has('pom.xml')) return null;
  return {
    name: 'Java with Maven',
    toolchain: { uses: 'actions/setup-java@v5', with: { distribution: 'temurin', 'java-version': '21' } },
    settings: {
      // Surefire downloads its test provider only when it runs a test.
      'setup-command': 'mvn --batch-mode --quiet test --fail-never',
      'test-command': 'mvn --batch-mode --offline test',
      'test-report': '**/target/surefire-reports/TEST-*.xml',
    },
  };
}
