import { expect, test } from 'vitest';
import { blankComments } from '../../../src/core/stacks/comments.js';

// In each sample, NOTE stands only in comments and CODE only outside them.
test.each([
  ['a.js', '/*\nNOTE(upload, 3)\n*/ CODE(); // NOTE'],
  ['a.ts', 'const f = (): RegExp => /[/*]/; CODE();\n// NOTE\nconst u = "http://CODE";'],
  ['a.js', 'const s = `// CODE ${CODE /* NOTE */} /*`;\nCODE(a / b / c); // NOTE'],
  ['a.tsx', 'const A = () => <p title="//CODE">{/* NOTE */}CODE</p>; // NOTE\nCODE();'],
  ['a.vue', '<template><!-- NOTE --><p>CODE</p></template>\n<script>\n// NOTE\nCODE();\n</script>'],
  ['a.py', 'def f():\n    """NOTE\n\n    NOTE\n    """\n    s = """CODE # CODE"""  # NOTE\n    \'NOTE\'\n'],
  ['a.py', '# NOTE\nr\'\'\'NOTE\'\'\'\nrun(\n    """CODE""",\n)\nx = \\\n    "CODE"\n"CODE".upper()'],
  ['a.go', 'var s = `/* CODE`\n/* NOTE\n*/ func CODE() {} // NOTE'],
  ['a.rs', '/* /* NOTE */ NOTE */ fn f<\'a>(CODE: &\'a str) { r#"// CODE"#; }\n/// NOTE'],
  ['A.java', '/** NOTE */ String s = """\n// CODE\n"""; // NOTE'],
  ['a.kt', 'val s = "//CODE" /* NOTE */'],
  ['a.cs', 'var s = @"c:\\"; CODE(); /// NOTE'],
  ['a.c', "#define CODE 1 // NOTE\nchar c = '\"'; /* NOTE */ CODE();"],
  ['a.rb', '=begin\nNOTE\n=end\nputs "#{CODE}" # NOTE'],
  ['a.php', '<?php\n# NOTE\n#[CODE]\nfunction CODE() {} /* NOTE */'],
  ['a.swift', '/* /* NOTE */ NOTE */ CODE()'],
  ['a.sh', 'echo "# CODE" ${#CODE} # NOTE'],
  ['a.sql', "SELECT '--CODE' -- NOTE\n/* NOTE */"],
  ['a.lua', '--[[\nNOTE\n]] CODE() -- NOTE'],
  ['a.hs', '{- NOTE -}\nCODE = 1 -- NOTE'],
  ['a.ex', '@doc """\nNOTE\n"""\ndef CODE, do: 1 # NOTE'],
  ['a.ps1', '<#\nNOTE\n#>\nCODE # NOTE'],
  ['a.css', 'a { CODE: url(//CODE); /* NOTE */ }'],
  ['ci.YML', 'CODE: "a # CODE" # NOTE'],
  ['docker/Dockerfile', '# NOTE\nRUN CODE'],
  ['a.sh', 'cat <<END # NOTE\n# CODE\nEND\n# NOTE'],
  ['a.rs', 'let s = "a\n/* CODE"; // NOTE\nCODE();'],
  ['a.php', '$s = <<<SQL\n/* CODE\nSQL; // NOTE'],
  ['a.html', '<p>a // CODE /*</p>\n<style>/* NOTE */</style>CODE'],
  ['a.unknown', '// NOTE\nCODE'],
])('%s: %j', (path, text) => {
  const blanked = blankComments(path, text);
  for (const ending of ['\r\n', '\r'])
    expect(blankComments(path, text.replaceAll('\n', ending))).toBe(blanked.replaceAll('\n', ending));
  expect(blanked).toHaveLength(text.length);
  expect(blanked).not.toContain('NOTE');
  expect(blanked.match(/CODE/g)).toEqual(text.match(/CODE/g));
});
