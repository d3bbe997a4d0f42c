-- Reports as people write them: float sums, ties under ORDER BY, and LIMIT.
SELECT r.name, count(*) AS customers FROM regions r JOIN customers c ON c.region_id = r.id GROUP BY r.name ORDER BY customers DESC;

SELECT o.status, sum(p.amount) AS paid, avg(p.amount) AS mean
FROM orders o LEFT JOIN payments p ON p.order_id = o.id
GROUP BY o.status ORDER BY paid DESC;

SELECT c.name, t.total FROM order_totals t JOIN orders o ON o.id = t.order_id JOIN customers c ON c.id = o.customer_id
ORDER BY t.total DESC LIMIT 3;

WITH big AS (SELECT order_id FROM order_totals WHERE total > 2)
SELECT date_trunc('month', placed) AS month, count(*) FROM orders WHERE id IN (SELECT order_id FROM big) GROUP BY 1 ORDER BY 1;

SELECT g.title, sum(l.quantity * p."List Price" * (1 - l.discount / 7)) AS revenue
FROM "Order Lines" l JOIN products p ON p.id = l.product_id JOIN categories g ON g.id = p.category_id
GROUP BY g.title HAVING sum(l.quantity) > 1 ORDER BY revenue DESC LIMIT 5;

SELECT s.region_id, avg(s.rating), stddev_samp(p.weight), sum(s.rating / 3)
FROM suppliers s LEFT JOIN products p ON p.supplier_id = s.id GROUP BY s.region_id;

SELECT id, amount, rank() OVER (ORDER BY amount DESC) AS place, sum(amount / 3) OVER (ORDER BY order_id) AS running FROM payments;

SELECT order_id, row_number() OVER (PARTITION BY order_id ORDER BY amount) AS turn, id FROM payments;

SELECT c.id, c.tags FROM customers c WHERE NOT EXISTS (SELECT 1 FROM orders o WHERE o.customer_id = c.id) ORDER BY c.joined;

SELECT p.id, p.weight FROM products p WHERE p.weight >= (SELECT avg(weight / 3) * 3 FROM products) ORDER BY p.weight LIMIT 4 OFFSET 1;

SELECT customer_id, string_agg(CAST(status AS TEXT), ',') FROM orders GROUP BY customer_id;

SELECT title, n FROM categories WHERE n > 1 OR n IS NULL ORDER BY title, n;
