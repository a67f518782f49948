const books = [
  { id: 1, title: 'Middlemarch' },
  { id: 2, title: 'Frankenstein' },
];

export function listBooks() {
  return books;
}

export function addBook(title) {
  books.push({ id: books.length + 1, title });
}
