import {
  type DetectedProject,
  type Folder,
  LOG_VARIABLE,
  type Observed,
  OBSERVE_VARIABLE,
  ownPaths,
  type ProbeCommand,
  type Stack,
  type Usage,
  wordsIn,
  writeFileCommand,
} from './stack.js';
import { newestFirst, pinnedVersion } from './versions.js';

const MANIFESTS = ['Gemfile', 'Rakefile'];
const SPEC = /^spec\/.*_spec\.rb$/;
const MINITEST = /^(?:test|spec)\/(?:.*\/)?(?:(?:test|spec)_(?!helper)[^/]*|[^/]*_(?:test|spec))\.rb$/;
const COVERAGE_SCRIPT = '.issuegate-coverage.rb';
const MINITEST_SCRIPT = '.issuegate-minitest.rb';
/** The first form needs no network if every gem is installed already. */
const BUNDLE = 'bundle check || { bundle config set --local path vendor/bundle && bundle install; }';

// These two scripts use only the standard library, so that the project's Gemfile needs no change.
const COVERAGE = `require "coverage"
Coverage.start(lines: true)
root = Dir.pwd + "/"
at_exit do
  files = Coverage.running? ? Coverage.peek_result.select { |path, _| path.start_with?(root) } : {}
  records = files.map { |path, file| ["SF:#{path}", *file[:lines].each_with_index.filter_map { |hits, at| "DA:#{at + 1},#{hits}" if hits }, "end_of_record"] }
  File.write(root + "lcov.info", records.join("\\n"))
end`;
const MINITEST_RUNNER = `require "minitest/autorun"
path, cases = File.expand_path("junit.xml"), []
quoted = ->(text) { text.to_s.dup.force_encoding("UTF-8").scrub.encode(xml: :attr) }
Minitest::CompositeReporter.prepend(Module.new do
  define_method(:record) do |result|
    outcome = result.failure && "<#{result.skipped? ? :skipped : :failure} message=#{quoted[result.failure.message]}/>"
    cases << "<testcase classname=#{quoted[result.klass]} name=#{quoted[result.name.sub(/^test_\\d{4}_/, "")]}>#{outcome}</testcase>"
    super(result)
  end
end)
Minitest.after_run { File.write(path, "<testsuite>#{cases.uniq.join}</testsuite>") }
Dir["{test,spec}/**/{test_*,spec_*,*_test,*_spec}.rb"].grep_v(%r{^test/(system|dummy|fixtures)/}).sort.each { |file| require "./#{file}" }`;

export const RUBY_STACK: Stack = {
  manifests: MANIFESTS,
  testCall: /^(?:\S*\/)?(?:rspec|rails (?:\S+ )*test|rake(?:$| (?:\S+ )*(?:test|spec|default)))\b/,
  versionInput: 'ruby-version',
  detect,
  readPackage: (manifest) => ({ name: undefined, needs: wordsIn(manifest) }),
  probes: {
    find: findProbeCommand,
    command: /\b(?:rspec|ruby|rake|rails)\b/,
    guidance: `def record_line(line)
  File.open(ENV.fetch("${LOG_VARIABLE}", File::NULL), "a") { |log| log.puts(line) }
end`,
  },
  observing: {
    guidance:
      'The test calls `observe_all(self)`. An observation runs inside the test, so it may use its helpers. A value is shown by inspect, so turn opaque objects into arrays, hashes or text.',
    complete: withObservations,
  },
  sandbox: {
    toolchainVariables: ['RBENV_ROOT'],
    toolchainMarkers: ['lib/ruby'],
    variables: ['RBENV_VERSION'],
    installCaches: ['BUNDLE_USER_CACHE'],
    fixedVariables: { BUNDLE_GLOBAL_GEM_CACHE: 'true' },
  },
};

async function usesRspec(folder: Folder): Promise<boolean> {
  if (!folder.paths.some((path) => SPEC.test(path))) return false;
  return folder.has('.rspec') || !(await folder.holds('minitest', 'spec/**/*.rb'));
}

async function detect(folder: Folder, { versions }: Usage): Promise<DetectedProject | null> {
  if (!MANIFESTS.some(folder.has) || !ownPaths(folder, ['Gemfile']).some((path) => MINITEST.test(path))) return null;
  const isRspec = await usesRspec(folder);
  const isRails = folder.has('config/application.rb');
  const commands = (bundled: boolean, covered: boolean) => {
    const scripts = [
      ...(bundled ? [BUNDLE] : []),
      ...(covered ? [writeFileCommand(COVERAGE_SCRIPT, COVERAGE)] : []),
      ...(isRspec ? [] : [writeFileCommand(MINITEST_SCRIPT, MINITEST_RUNNER)]),
    ];
    const run = bundled ? 'bundle exec ' : '';
    const loading = covered ? ` -r ./${COVERAGE_SCRIPT}` : '';
    const test = isRspec
      ? `${run}${covered ? `ruby${loading} -S ` : ''}rspec --format progress --format json --out rspec.json`
      : `${run}ruby -Ilib -Itest -Ispec${loading} ${MINITEST_SCRIPT}`;
    const schema = isRails && folder.paths.some((path) => /^db\/(?:schema\.rb|structure\.sql)$/.test(path));
    return {
      ...(scripts.length > 0 && { 'setup-command': scripts.join(' && ') }),
      'test-command': schema ? `RAILS_ENV=test ${run}rails db:create db:schema:load && ${test}` : test,
      'test-report': isRspec ? 'rspec.json' : 'junit.xml',
      ...(covered && { 'coverage-report': 'lcov.info' }),
    };
  };
  const [settings = {}, ...alternatives] = (folder.has('Gemfile') ? [true, false] : [false]).flatMap((bundled) => [
    commands(bundled, true),
    commands(bundled, false),
  ]);
  const version = (await pinnedVersion(folder, 'ruby', ['.ruby-version'])) ?? newestFirst(versions)[0] ?? 'ruby';
  return {
    name: `Ruby with ${isRspec ? 'RSpec' : 'Minitest'}`,
    hasTests: true,
    toolchain: [{ uses: 'ruby/setup-ruby@v1', with: { 'ruby-version': version } }],
    settings,
    alternatives,
    adviceFor: ({ 'test-command': command = '' }) =>
      command.includes('bundle exec')
        ? undefined
        : "The tests use this machine's gems, without Bundler. Install the same gems in setup-command.",
  };
}

async function findProbeCommand(
  folder: Folder,
  { testCommand }: { testCommand: string },
): Promise<ProbeCommand | null> {
  if (!folder.paths.some((path) => MINITEST.test(path))) return null;
  const isBundled = folder.has('Gemfile') && (testCommand.includes('bundle exec') || !/rspec|ruby/.test(testCommand));
  const run = isBundled ? 'bundle exec ' : '';
  const schema = /RAILS_ENV=test [\w /]*rails db:[\w: ]+ && /.exec(testCommand)?.[0] ?? '';
  if (await usesRspec(folder))
    return { template: `${schema}${run}rspec {file}`, ready: `${run}rspec --version`, note: 'Write an RSpec file.' };
  return {
    template: `${schema}${run}ruby -Ilib -Itest -Ispec {file}`,
    ready: `${run}ruby -e 'require "minitest"'`,
    note: 'Write a Minitest file that requires "minitest/autorun".',
  };
}

function withObservations(frame: string, observations: Observed[]): string {
  return `${frame}

def observe_all(test)
  observations = {
${observations.map(({ label, input }) => `    "${label}" => proc { (${input}) },`).join('\n')}
  }
  wanted = ENV.fetch("${OBSERVE_VARIABLE}", "").split
  File.open(ENV.fetch("${LOG_VARIABLE}", "/dev/stdout"), "a") do |log|
    log.sync = true
    (wanted.empty? ? observations.keys : wanted).each do |label|
      log.puts("@#{label} start #{Process.pid}")
      begin
        log.puts("@#{label} value #{test.instance_exec(&observations[label]).inspect}")
      rescue Exception => error
        log.puts("@#{label} error #{error.class}: #{error.message}")
      end
    end
  end
end
`;
}
