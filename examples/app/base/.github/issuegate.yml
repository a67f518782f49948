prove: true
app:
  start: npm start
  port: 8642
