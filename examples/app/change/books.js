const books = [
  { id: 1, title: 'Middlemarch', status: 'unread' },
  { id: 2, title: 'Frankenstein', status: 'unread' },
];

export function listBooks(status) {
  return status ? books.filter((book) => book.status === status) : books;
}

export function addBook(title) {
  books.push({ id: books.length + 1, title, status: 'unread' });
}

export function finishBook(id) {
  const book = books.find((each) => each.id === id);
  if (book) book.status = 'finished';
}
