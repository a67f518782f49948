import { listBooks } from './books.js';

const escape = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
const row = ({ title }) => `<li><span>${escape(title)}</span></li>`;

export function renderPage() {
  return `<!doctype html>
<meta name="viewport" content="width=device-width">
<title>Reading list</title>
<link rel="stylesheet" href="/style.css">
<h1>Reading list</h1>
<ul aria-label="To read">${listBooks().map(row).join('')}</ul>
<form method="post" action="/books">
  <input name="title" aria-label="Title" placeholder="Title" required> <button>Add</button>
</form>`;
}
