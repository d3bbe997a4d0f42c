package eqgen.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;

/** Reads and writes whole UTF-8 files, turning each failure into one clear message. */
public final class TextFiles {
  private static final int MAX_MEGABYTES = 64;
  private static final Pattern FULL_DISK =
      Pattern.compile(
          "(?i)no space left on device|disk quota exceeded|disk is full|got error 28\\b");

  private TextFiles() {}

  public static String read(Path file) {
    try {
      if (Files.size(file) > MAX_MEGABYTES << 20) {
        throw new BadInputException(file + ": larger than the limit of " + MAX_MEGABYTES + " MB");
      }
      return Files.readString(file);
    } catch (IOException e) {
      throw new BadInputException("cannot read " + file + ": " + reason(e));
    }
  }

  /**
   * For a file that eqgen keeps up to date. A reader, or a kill, sees the old contents or the new,
   * never a part.
   */
  public static void write(Path file, String text) {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)
        && !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      writeInPlace(file, text);
      return;
    }
    Path partial =
        file.resolveSibling(
            "." + file.getFileName() + "." + ProcessHandle.current().pid() + ".part");
    try {
      try {
        Files.write(partial, Redaction.of(text).getBytes(UTF_8));
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(partial);
      }
    } catch (IOException e) {
      throw unwritable(file, e);
    }
  }

  /** For a file that the user names: a link, a pipe or a device stays what it is. */
  public static void writeInPlace(Path file, String text) {
    // /dev/stdout may be a file that holds what has been printed so far.
    StandardOpenOption mode =
        file.startsWith("/dev") && Files.isSymbolicLink(file)
            ? StandardOpenOption.APPEND
            : StandardOpenOption.TRUNCATE_EXISTING;
    try {
      Files.write(
          file,
          Redaction.of(text).getBytes(UTF_8),
          StandardOpenOption.CREATE,
          StandardOpenOption.WRITE,
          mode);
    } catch (IOException e) {
      throw unwritable(file, e);
    }
  }

  /** A wrong path is the caller's to mend. A full disk only keeps us from testing. */
  public static RuntimeException unwritable(Path path, IOException failure) {
    String message = "cannot write " + path + ": " + reason(failure);
    return isFullDisk(message) ? new CannotTestException(message) : new BadInputException(message);
  }

  /** Whether a message has the system's or an engine's words for a full disk. */
  public static boolean isFullDisk(String message) {
    return FULL_DISK.matcher(message).find();
  }

  public static void createFolder(Path folder) {
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw unwritable(folder, e);
    }
  }

  public static void delete(Path file) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw new BadInputException("cannot delete " + file + ": " + reason(e));
    }
  }

  /** The folder's .sql files, by name; none if there is no such folder. */
  public static List<Path> sqlFiles(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".sql"))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new BadInputException("cannot read " + folder + ": " + reason(e));
    }
  }

  public static String reason(JacksonException failure) {
    return failure.getOriginalMessage().lines().findFirst().orElse("");
  }

  public static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (failure instanceof AccessDeniedException) {
      return "permission denied";
    } else if (failure instanceof FileAlreadyExistsException) {
      return "a file is in the way";
    } else if (failure instanceof CharacterCodingException) {
      return "it is not UTF-8 text";
    } else if (failure instanceof FileSystemException problem && problem.getReason() != null) {
      return problem.getReason();
    }
    return String.valueOf(failure.getMessage());
  }
}
