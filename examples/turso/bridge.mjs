// A bridge to Turso: one JSON request a line in, one JSON reply a line out.
import { createInterface } from "node:readline";
import { Database } from "@tursodatabase/database/compat";

function open() {
  const database = new Database(":memory:", { experimental: ["views", "attach", "generated_columns"] });
  // Else an integer would come as a float, and lose digits.
  database.defaultSafeIntegers(true);
  return database;
}

// JSON.stringify has no BigInt, and would write 1.0 as 1.
function json(value) {
  if (typeof value === "bigint") return String(value);
  if (typeof value === "number") return `{"real":"${Object.is(value, -0) ? "-0" : value}"}`;
  if (value instanceof Uint8Array) return `{"blob":"${Buffer.from(value).toString("hex")}"}`;
  return Array.isArray(value) ? `[${value.map(json)}]` : JSON.stringify(value);
}

let database = open();

function run(sql) {
  // The dialect's connection.reset; it spares starting Node for each database.
  if (sql === "RESET") {
    database.close();
    database = open();
    return [];
  }
  const statement = database.prepare(sql);
  try {
    return statement.raw(true).all();
  } finally {
    statement.close();
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  try {
    console.log(`{"result":${json(run(JSON.parse(line).sql))}}`);
  } catch (error) {
    console.log(JSON.stringify({ err: error.message }));
  }
}
