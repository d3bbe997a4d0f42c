-- A shop's reporting tables. They have no INSERTs, so each round gets new rows that fit them.
--   eqgen --schema examples/reporting/schema.sql --corpus examples/reporting/queries.sql
CREATE TYPE order_status AS ENUM ('open', 'shipped', 'returned');

CREATE TABLE regions (id INTEGER PRIMARY KEY, name VARCHAR(20) NOT NULL UNIQUE);
CREATE TABLE customers (
  id INTEGER PRIMARY KEY,
  region_id INTEGER REFERENCES regions (id),
  name TEXT NOT NULL,
  joined DATE NOT NULL,
  tags TEXT[]
);
CREATE TABLE suppliers (id INTEGER PRIMARY KEY, region_id INTEGER NOT NULL REFERENCES regions (id), rating REAL);
CREATE TABLE categories (id INTEGER PRIMARY KEY, title TEXT NOT NULL, n INTEGER);
CREATE TABLE products (
  id INTEGER PRIMARY KEY,
  category_id INTEGER NOT NULL REFERENCES categories (id),
  supplier_id INTEGER REFERENCES suppliers (id),
  "List Price" DECIMAL(9, 2) NOT NULL CHECK ("List Price" > 0),
  weight DOUBLE PRECISION
);
CREATE TABLE orders (
  id INTEGER PRIMARY KEY,
  customer_id INTEGER NOT NULL REFERENCES customers (id),
  placed TIMESTAMP NOT NULL,
  status order_status NOT NULL
);
CREATE TABLE "Order Lines" (
  order_id INTEGER REFERENCES orders (id),
  product_id INTEGER REFERENCES products (id),
  quantity INTEGER NOT NULL CHECK (quantity > 0),
  discount DOUBLE PRECISION,
  PRIMARY KEY (order_id, product_id)
);
CREATE TABLE payments (id INTEGER PRIMARY KEY, order_id INTEGER NOT NULL REFERENCES orders (id), amount DOUBLE PRECISION NOT NULL);

CREATE VIEW order_totals AS
  SELECT l.order_id, sum(l.quantity * p."List Price") AS total
  FROM "Order Lines" l JOIN products p ON p.id = l.product_id
  GROUP BY l.order_id;
