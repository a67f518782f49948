export const manifest = (devDependencies, scripts = {}) => JSON.stringify({ devDependencies, scripts }, null, 2);

/** Each stack, its files, and the test command that init should write. */
export const PROJECTS = [
  ['Node with Vitest', { 'package.json': manifest({ vitest: '4' }), '.nvmrc': 'v22\n' }, /vitest run/],
  ['Node with Jest', { 'package.json': manifest({ jest: '30', 'jest-junit': '16' }) }, /jest --ci --json/],
  ['Python with pytest', { 'pyproject.toml': '[project]\n', '.python-version': '3.10\n' }, /pytest/],
  ['Go', { 'go.mod': 'module example\n' }, /^go test/],
  ['Java with Maven', { 'pom.xml': '<project/>' }, /^mvn/],
  ['Rust with Cargo', { 'Cargo.toml': '[package]\n' }, /^cargo test/],
  [null, { 'README.md': '# Notes\n' }, /^$/],
];
