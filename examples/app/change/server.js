import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { addBook, finishBook, listBooks } from './books.js';
import { renderPage } from './page.js';

createServer(async (request, response) => {
  const url = new URL(request.url, 'http://localhost');
  const route = `${request.method} ${url.pathname}`;
  const form = new URLSearchParams(await text(request));
  const send = (type, body) => response.writeHead(200, { 'content-type': `${type}; charset=utf-8` }).end(body);

  if (route === 'GET /') return send('text/html', renderPage());
  if (route === 'GET /style.css') return send('text/css', readFileSync('style.css'));
  if (route === 'GET /api/books')
    return send('application/json', JSON.stringify(listBooks(url.searchParams.get('status'))));
  if (route === 'POST /books') addBook(form.get('title') ?? '');
  else if (route === 'POST /finished') finishBook(Number(form.get('id')));
  else return response.writeHead(404).end('Not found');
  response.writeHead(303, { location: '/' }).end();
}).listen(process.env.PORT, '127.0.0.1');
