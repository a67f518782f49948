import { join, posix } from 'node:path';
import { type Observed, OBSERVE_VARIABLE, LOG_VARIABLE, type Detected, type Folder, type Stack } from './stack.js';

export const JVM_STACK: Stack = {
  detect,
  filesNamed,
  probes: { find: async () => null, command: /\b(?:mvnw?|gradlew?)\b/, guidance: '' },
  observing: {
    guidance:
      'Write Java. The file holds one class, whose test calls `observeAll()` and declares `throws Exception`. A value is shown by toString, so turn objects without one into lists or text.',
    complete: withObservations,
  },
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

function packageOf(source: string): string {
  return /^\s*package[ \t]+([\w.`]+)/m.exec(source)?.[1]?.replaceAll('`', '') ?? '';
}

/** A report names a file by its package, which outside Java need not be its folder. */
async function filesNamed(names: string[], repository: Folder): Promise<Map<string, string[]>> {
  const wanted = new Set(names.filter((name) => /\.(?:kt|scala|groovy)$/.test(name)));
  const fileNames = new Set([...wanted].map((name) => posix.basename(name)));
  const sources = repository.paths.filter((path) => fileNames.has(posix.basename(path)));
  const texts = await Promise.all(sources.map((path) => repository.read(path)));
  const files = new Map<string, string[]>();
  for (const [index, path] of sources.entries()) {
    const name = posix.join(packageOf(texts[index] ?? '').replaceAll('.', '/'), posix.basename(path));
    if (wanted.has(name)) files.set(name, [...(files.get(name) ?? []), path]);
  }
  return files;
}

/** The methods go inside the file's class. */
function withObservations(frame: string, observations: Observed[]): string {
  return `${frame.slice(0, frame.lastIndexOf('}'))}
    private void observeAll() throws Exception {
${observations.map(({ label, input }) => `        observeOne("${label}", () -> (${input}));`).join('\n')}
    }

    private static void observeOne(String label, java.util.concurrent.Callable<Object> observation) throws Exception {
        String wanted = System.getenv("${OBSERVE_VARIABLE}");
        if (wanted != null && !(wanted + " ").contains(label + " ")) return;
        String path = System.getenv().getOrDefault("${LOG_VARIABLE}", "/dev/stdout");
        try (java.io.PrintStream log = new java.io.PrintStream(new java.io.FileOutputStream(path, true), true, "UTF-8")) {
            log.println("@" + label + " start " + new java.io.File("/proc/self").getCanonicalFile().getName());
            try {
                String shown = java.util.Arrays.deepToString(new Object[] {observation.call()});
                log.println("@" + label + " value " + shown.substring(1, shown.length() - 1));
            } catch (Throwable error) {
                log.println("@" + label + " error " + error);
            }
        }
    }
}
`;
}
