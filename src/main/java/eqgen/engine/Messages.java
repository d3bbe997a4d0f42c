package eqgen.engine;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;

/**
 * The object streams between a parent and its worker. Both run the same jar, so a class goes by its
 * name alone: describing its fields anew in every message costs as much as the message.
 */
public final class Messages {
  private Messages() {}

  public static ObjectOutputStream writer(OutputStream out) throws IOException {
    return new ObjectOutputStream(out) {
      @Override
      protected void writeClassDescriptor(ObjectStreamClass type) throws IOException {
        writeUTF(type.getName());
      }
    };
  }

  public static ObjectInputStream reader(InputStream in) throws IOException {
    return new ObjectInputStream(in) {
      private final Map<String, ObjectStreamClass> known = new HashMap<>();

      @Override
      protected ObjectStreamClass readClassDescriptor() throws IOException, ClassNotFoundException {
        String name = readUTF();
        if (!known.containsKey(name)) {
          known.put(name, ObjectStreamClass.lookupAny(Class.forName(name)));
        }
        return requireNonNull(known.get(name));
      }

      @Override
      protected Class<?> resolveClass(ObjectStreamClass type) {
        return type.forClass();
      }
    };
  }
}
