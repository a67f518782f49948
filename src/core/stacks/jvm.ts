import { join, posix } from 'node:path';
import {
  type Commands,
  type ProbeCommand,
  type SourceFile,
  shellPath,
  type Observed,
  OBSERVE_VARIABLE,
  LOG_VARIABLE,
  type DetectedProject,
  type Folder,
  type Stack,
  type Usage,
} from './stack.js';
import { newestFirst } from './versions.js';

const GRADLE_BUILDS = ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'];
const JACOCO = 'org.jacoco:jacoco-maven-plugin';
const JACOCO_VERSION = '0.8.14';
const JACOCO_AGENT = `$HOME/.m2/repository/org/jacoco/org.jacoco.agent/${JACOCO_VERSION}/org.jacoco.agent-${JACOCO_VERSION}-runtime.jar`;
const GRADLE_SCRIPT = '.issuegate.gradle';
// A probe is not part of the project, so skip the project's style checks.
const NO_STYLE_CHECKS = ['checkstyle', 'spotless.check', 'rat', 'license', 'fmt']
  .map((name) => `-D${name}.skip`)
  .join(' ');
const ANY_MODULE = '-DfailIfNoTests=false -Dsurefire.failIfNoSpecifiedTests=false';

/**
 * Adds JaCoCo, and a task that downloads what the tests will need once there is no network.
 * Before version 9, Gradle brought JUnit's launcher itself, so many builds do not name it.
 */
const GRADLE_ADDITIONS = `allprojects {
  plugins.withId('java') {
    apply plugin: 'jacoco'
    if ('jacocoTestReport' in gradle.startParameter.taskNames) tasks.withType(Test).configureEach { ignoreFailures = true }
    afterEvaluate {
      def names = configurations.testRuntimeClasspath.allDependencies*.name
      if (gradle.gradleVersion.tokenize('.')[0].toInteger() >= 9 && names.any { it.startsWith('junit-jupiter') } && !('junit-platform-launcher' in names))
        dependencies.add('testRuntimeOnly', 'org.junit.platform:junit-platform-launcher')
    }
    tasks.named('jacocoTestReport') { reports.xml.required = true }
    tasks.register('downloadForTests') {
      doLast { ['testRuntimeClasspath', 'jacocoAgent', 'jacocoAnt'].each { project.configurations[it].resolve() } }
    }
  }
}`;

export const JVM_STACK: Stack = {
  manifests: ['pom.xml', ...GRADLE_BUILDS],
  testCall: /^(?:\S*\/)?(?:mvnw?|gradlew?) (?:.* )?(?:test|verify|check|build|package|install)\b/,
  versionInput: 'java-version',
  detect,
  readPackage,
  resolveReportNames,
  probes: {
    find: findProbeCommand,
    command: /\b(?:mvnw?|gradlew?)\b/,
    guidance: `private static void record(String line) throws java.io.IOException {
    String path = System.getenv("${LOG_VARIABLE}");
    if (path == null) return;
    try (java.io.OutputStream log = new java.io.FileOutputStream(path, true)) {
        log.write((line + "\\n").getBytes("UTF-8"));
    }
}
The file goes under src/test in the module that it tests, and its public class's name ends in Test. Use the version of JUnit that the project uses. As in Go, just use a new name.`,
    target,
    isNamedRight: (path) => /(?:^|\/)src\/test\/.*Tests?\.\w+$/.test(path),
    absentNames,
  },
  observing: {
    guidance:
      'Write Java. The file holds one class, whose test calls `observeAll()` and declares `throws Exception`. A value is shown by toString, so turn objects without one into lists or text.',
    complete: withObservations,
  },
  sandbox: {
    toolchainVariables: ['JAVA_HOME', 'MAVEN_HOME', 'GRADLE_HOME'],
    toolchainMarkers: ['lib/jvm.cfg', 'bin/m2.conf'],
    // These are copied for each tree and not shared, because `mvn install` writes the project itself into them.
    homes: ['.m2', '.gradle'],
    buildCache: /(?:^|\/)\.(?:m2|gradle|kotlin)(?:\/|$)/,
    hostCaches: (_, home) => ({ inHome: { '.m2/repository': join(home, '.m2/repository') } }),
  },
};

async function detect(folder: Folder, { versions }: Usage): Promise<DetectedProject | null> {
  const isMaven = folder.has('pom.xml');
  if (!isMaven && !GRADLE_BUILDS.some(folder.has)) return null;
  const [tool, wrapper] = isMaven ? ['mvn', 'mvnw'] : ['gradle', 'gradlew'];
  const programs = [...(folder.has(wrapper) ? [`sh ${wrapper}`] : []), tool];
  const pom = await folder.read('pom.xml');
  const jacoco = pom.includes('jacoco-maven-plugin') ? JACOCO : `${JACOCO}:${JACOCO_VERSION}`;
  const poms = folder.paths.filter((path) => posix.basename(path) === 'pom.xml');
  const all = (await Promise.all(poms.map(folder.read))).join('\n');
  const dropsAgent = /<argLine>[^<$@]*<\/argLine>/.test(all) && !all.includes('jacoco-maven-plugin');
  const [settings = {}, ...alternatives] = isMaven
    ? [jacoco, null].flatMap((plugin) => programs.map((program) => maven(program, plugin, dropsAgent)))
    : programs.map(gradle);
  const release = Number(/(?:release|source|java\.version)>(\d\d)</.exec(pom)?.[1] ?? 0);
  return {
    name: `Java with ${isMaven ? 'Maven' : 'Gradle'}`,
    hasTests: folder.paths.some((path) => /(?:^|\/)(?:src\/)?test\/.*\.(?:java|kt|scala|groovy)$/.test(path)),
    toolchain: [
      {
        uses: 'actions/setup-java@v5',
        with: {
          distribution: 'temurin',
          'java-version':
            newestFirst(versions.filter((each) => Number(each) >= Math.max(11, release)))[0] ??
            String(Math.max(21, release)),
        },
      },
    ],
    settings,
    alternatives,
    covers: () => true,
  };
}

/** `dropsAgent`: the project's own `argLine` replaces the one in which JaCoCo passes its agent. */
function maven(program: string, jacoco: string | null, dropsAgent: boolean): Commands {
  const goals = jacoco ? `${jacoco}:prepare-agent test ${jacoco}:report` : 'test';
  // Ignore failures, so that the modules after a failing one still run. The reports show what failed.
  const run = `${program} --batch-mode -Dmaven.test.failure.ignore`;
  return {
    // Surefire downloads its provider only when it has a test class to run. The filter matches none of its methods.
    'setup-command': `${run} --quiet --fail-never '-Dtest=*Test*#noSuchTest' ${ANY_MODULE} ${goals} && ${program} --batch-mode --quiet clean`,
    'test-command':
      jacoco && dropsAgent
        ? `JAVA_TOOL_OPTIONS="$JAVA_TOOL_OPTIONS -javaagent:${JACOCO_AGENT}=destfile=target/jacoco.exec" ${run} --offline -Djacoco.propertyName=unused test ${jacoco}:report`
        : `${run} --offline ${goals}`,
    'test-report': '**/target/surefire-reports/TEST-*.xml',
    ...(jacoco && { 'coverage-report': '**/target/site/jacoco/jacoco.xml' }),
  };
}

function gradle(program: string): Commands {
  const run = `${program} --no-daemon --no-configuration-cache --init-script ${GRADLE_SCRIPT}`;
  return {
    'setup-command': `cat > ${GRADLE_SCRIPT} <<'END'\n${GRADLE_ADDITIONS}\nEND\n${run} --quiet testClasses downloadForTests clean\n`,
    'test-command': `${run} --offline --no-build-cache --continue test jacocoTestReport`,
    'test-report': '**/build/test-results/test/TEST-*.xml',
    'coverage-report': '**/build/reports/jacoco/test/jacocoTestReport.xml',
  };
}

/** Maven names a module in its manifest, and Gradle after its folder. */
function readPackage(manifest: string, directory: string): { name: string | undefined; needs: string[] } {
  const all = (pattern: RegExp, text: string) => [...text.matchAll(pattern)].map(([, name = '']) => name);
  const artifact = /<artifactId>\s*([\w.-]+)/g;
  const [own] = all(artifact, manifest.replace(/<parent>[^]{0,2000}?<\/parent>/, ''));
  if (own) return { name: own, needs: all(artifact, manifest) };
  return { name: posix.basename(directory), needs: all(/project\([^)]{0,200}:([\w.-]+)['"]/g, manifest) };
}

async function findProbeCommand(
  folder: Folder,
  { testCommand }: { testCommand: string },
): Promise<ProbeCommand | null> {
  const defaultProgram = folder.has('pom.xml') ? 'mvn' : GRADLE_BUILDS.some(folder.has) ? 'gradle' : undefined;
  const program = /(?:sh |\.\/)?\b(?:mvnw?|gradlew?)(?= )/.exec(testCommand)?.[0] ?? defaultProgram;
  if (!program) return null;
  const script = testCommand.includes(GRADLE_SCRIPT) ? ` --init-script "$PWD/${GRADLE_SCRIPT}"` : '';
  const template = program.includes('mvn')
    ? `${program} --batch-mode --quiet --offline ${NO_STYLE_CHECKS} ${ANY_MODULE} test -Dtest={file}`
    : `${program} --no-daemon --quiet --offline --no-build-cache${script} {file}`;
  return { template, ready: `command -v ${program.replace(/^sh /, 'java && test -f ')}` };
}

/** Maven takes a class's name. Gradle takes its module too, since it fails in any module where the name matches nothing. */
function target({ path }: SourceFile, template: string): string {
  const name = shellPath(posix.parse(path).name);
  const module = /^(.*)\/src\/test\//.exec(path)?.[1];
  return /\bgradlew?\b/.test(template) && !template.includes('--tests')
    ? `${module ? `--project-dir ${shellPath(module)} test` : ':test'} --tests ${name}`
    : name;
}

function absentNames(output: string): (string | undefined)[] {
  const errors = output.split(/^.*\.java:(?:\[\d+,\d+\]|\d+: error:) /m).slice(1);
  return errors.map((error) => /^cannot find symbol[^]{0,600}?symbol: +\w+ (\w+)/.exec(error)?.[1]);
}

function packageOf(source: string): string {
  return /^\s*package[ \t]+([\w.`]+)/m.exec(source)?.[1]?.replaceAll('`', '') ?? '';
}

/** A report names a file by its package. In Kotlin, Scala and Groovy that need not match its folder. */
async function resolveReportNames(names: string[], repository: Folder): Promise<Map<string, string[]>> {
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
