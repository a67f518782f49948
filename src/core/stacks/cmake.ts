import { type DetectedProject, type Folder, type ProjectKind, type Usage, wordsIn } from './stack.js';

const BUILD = '.cmake-build';
/** Options of CI's own cmake call that switch tests on. */
const TEST_OPTION = /^-D\w*TEST\w*(?::BOOL)?=(?:ON|TRUE|YES|1)$/i;

/** A new C or C++ test must be added to the build, so this kind of project has no probes. */
export const CMAKE_PROJECT: ProjectKind = {
  manifests: ['CMakeLists.txt'],
  testCall: /^ctest\b/,
  detect,
  readPackage: (manifest) => ({ name: /^\s*project\s*\(\s*([\w.-]+)/im.exec(manifest)?.[1], needs: wordsIn(manifest) }),
  sandbox: { buildCache: /(?:^|\/)\.cmake-build(?:\/|$)/ },
};

async function detect(folder: Folder, { commands }: Usage): Promise<DetectedProject | null> {
  const top = await folder.read('CMakeLists.txt');
  if (!/^\s*project\s*\(/im.test(top)) return null;
  const lists = folder.paths.filter((path) => /^(?:[^/]+\/)?CMakeLists\.txt$/.test(path));
  const all = (await Promise.all(lists.map(folder.read))).join('\n');
  if (!/^\s*(?:enable_testing\s*\(|include\s*\(\s*CTest\b)/im.test(all)) return null;
  const declared = [
    ...top.matchAll(/^\s*option\s*\(\s*((?:\w+_)?(?:BUILD|ENABLE|WITH)_(?:UNIT_?)?TEST(?:S|ING))\b/gim),
  ];
  const options = new Set([
    '-DBUILD_TESTING=ON',
    ...declared.map(([, name]) => `-D${name}=ON`),
    ...commands.flatMap((words) => (words[0] === 'cmake' ? words.filter((word) => TEST_OPTION.test(word)) : [])),
  ]);
  // CTest sees a whole GoogleTest program as one test, unless the project has it list them.
  const hidesNames = /gtest|googletest/i.test(all) && !/gtest_(?:discover|add)_tests/i.test(all);
  const ctest = `ctest --test-dir ${BUILD} --output-on-failure --output-junit "$PWD/junit.xml"`;
  return {
    name: 'CMake with CTest',
    hasTests: true,
    toolchain: [],
    settings: {
      'setup-command': `cmake -S . -B ${BUILD} ${[...options].join(' ')}`,
      'test-command': `cmake --build ${BUILD} --parallel "$(nproc)" && ${hidesNames ? 'GTEST_OUTPUT="xml:$PWD/gtest-reports/" ' : ''}${ctest}`,
      'test-report': hidesNames ? '{junit.xml,gtest-reports/*.xml}' : 'junit.xml',
    },
    covers: () => true,
  };
}
