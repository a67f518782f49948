import { expect, test } from 'vitest';
import { confirmCitation } from '../../../src/stages/audit/citation.js';
import { memoryChange } from '../../support/memory-tree.js';

test.each([
  ['a.go', '//go:build linux || darwin', false],
  ['a.go', '// +kubebuilder:validation:Minimum=1', false],
  ['a.py', '#!/usr/bin/env python3', false],
  ['bin/run', '#!/usr/bin/env bash', false],
  ['a.rb', '# frozen_string_literal: true', false],
  ['a.php', '/** @Route("/cart", methods={"POST"}) */', false],
  ['a.jsx', '/** @jsxImportSource preact */', false],
  ['a.sql', '-- +goose NO TRANSACTION', false],
  ['a.go', '// go:build should be fixed here', true],
  ['a.js', '/** @param rate is now rounded */', true],
  ['a.py', '# @todo round the rate', true],
  ['a.py', '# type checks the rate', true],
])('in %s, %s is only a comment: %s', async (path, quote, isComment) => {
  const change = memoryChange({}, { [path]: `${quote}\n` });
  expect(await confirmCitation({ path, quote, start: 1, end: 1, removed: false }, change)).toMatchObject({ isComment });
});
