package eqgen.engine;

import eqgen.core.Value;
import java.io.Externalizable;
import java.io.IOException;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Rows on their way between processes. A history sends every table after every write, and Java's
 * own form for each cell would cost more than the engine's work.
 */
public final class PackedRows implements Externalizable {
  private static final long serialVersionUID = 1;

  private transient List<List<Value>> rows;

  /** For serialization. */
  public PackedRows() {
    this(List.of());
  }

  PackedRows(List<List<Value>> rows) {
    this.rows = rows;
  }

  @Override
  public void writeExternal(ObjectOutput out) throws IOException {
    out.writeInt(rows.size());
    for (List<Value> row : rows) {
      out.writeInt(row.size());
      for (Value value : row) {
        if (value instanceof Value.Null) {
          out.writeByte('n');
        } else if (value instanceof Value.Int whole && whole.value().bitLength() < Long.SIZE) {
          out.writeByte('i');
          out.writeLong(whole.value().longValue());
        } else if (value instanceof Value.Real real) {
          out.writeByte('f');
          out.writeDouble(real.value());
        } else if (value instanceof Value.Text text) {
          out.writeByte('t');
          out.writeObject(text.value());
        } else {
          out.writeByte('o');
          out.writeObject(value);
        }
      }
    }
  }

  @Override
  public void readExternal(ObjectInput in) throws IOException, ClassNotFoundException {
    rows = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      Value[] row = new Value[in.readInt()];
      for (int i = 0; i < row.length; i++) {
        row[i] =
            switch (in.readByte()) {
              case 'n' -> Value.NULL;
              case 'i' -> Value.of(in.readLong());
              case 'f' -> new Value.Real(in.readDouble());
              case 't' -> new Value.Text((String) in.readObject());
              default -> (Value) in.readObject();
            };
      }
      rows.add(Arrays.asList(row));
    }
  }

  private Object readResolve() {
    return new Outcome.Rows(rows);
  }
}
