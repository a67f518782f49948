import { listBooks } from './books.js';

const escape = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
const button = (id) => `<form method="post" action="/finished"><button name="id" value="${id}">Mark as read</button></form>`;
const row = ({ id, title, status }) => `<li><span>${escape(title)}</span>${status === 'unread' ? button(id) : ''}</li>`;

export function renderPage() {
  const [unread, finished] = [listBooks('unread'), listBooks('finished')];
  return `<!doctype html>
<meta name="viewport" content="width=device-width">
<title>Reading list</title>
<link rel="stylesheet" href="/style.css">
<h1>Reading list</h1>
<p>${unread.length} left to read</p>
<ul aria-label="To read">${unread.map(row).join('')}</ul>
<form method="post" action="/books">
  <input name="title" aria-label="Title" placeholder="Title" required> <button>Add</button>
</form>
${finished.length > 0 ? `<h2>Finished</h2><ul aria-label="Finished">${finished.map(row).join('')}</ul>` : ''}`;
}
