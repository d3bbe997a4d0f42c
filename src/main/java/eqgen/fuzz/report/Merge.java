package eqgen.fuzz.report;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import eqgen.core.BadInputException;
import eqgen.core.TextFiles;
import eqgen.experiment.file.FindingFile;
import eqgen.finding.Cause;
import eqgen.finding.FindingGroup;
import eqgen.finding.Findings;
import eqgen.finding.Grouping;
import eqgen.fuzz.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Several run folders as one, their findings grouped anew. */
public record Merge(Summary summary, List<FindingGroup> groups) {

  private static final String FIRST_FIXED = "first fixed";

  /**
   * A folder that is not itself a run stands for the runs in it. {@code bisect} names the first
   * fixed build of each file that fails on any. Cases that different builds fix are different bugs,
   * however alike they look.
   */
  public static Merge of(
      List<Path> folders, Path out, @Nullable Function<List<Path>, Map<Path, String>> bisect) {
    List<Path> runs =
        folders.stream()
            .flatMap(folder -> runsIn(folder).stream())
            .map(run -> run.toAbsolutePath().normalize())
            .distinct()
            .toList();
    if (runs.contains(out.toAbsolutePath().normalize())) {
      throw new BadInputException(
          "--out " + out + " is one of the runs to merge; choose another folder");
    }
    List<Summary> summaries = runs.stream().map(Merge::summaryOf).toList();
    boolean severalEngines =
        summaries.stream()
                .flatMap(summary -> Splitter.on(", ").splitToStream(summary.dialect()))
                .distinct()
                .count()
            > 1;
    Map<Path, FindingGroup> cases = new LinkedHashMap<>();
    // Findings of two engines may look alike, but are never one bug.
    Map<String, Grouping> byEngine = new HashMap<>();
    BiFunction<FindingFile, String, String> naming =
        (file, name) -> {
          String engine = severalEngines ? file.get("engine").replaceAll("\\W", "") + "-" : "";
          return byEngine
              .computeIfAbsent(engine, key -> new Grouping())
              .add(Cause.of(file), name.startsWith(engine) ? name : engine + name, id -> true)
              .id();
        };
    for (int i = 0; i < runs.size(); i++) {
      cases.putAll(casesOf(runs.get(i), summaries.get(i), naming, bisect != null));
    }
    if (bisect != null && severalEngines) {
      throw new BadInputException("--build needs the runs of one engine");
    }
    Map<String, FindingGroup> groups = new LinkedHashMap<>();
    for (FindingGroup group :
        bisect == null || cases.isEmpty()
            ? cases.values()
            : parted(cases, bisect.apply(List.copyOf(cases.keySet())))) {
      groups.merge(group.id(), group, FindingGroup::merge);
    }
    List<FindingGroup> merged = List.copyOf(groups.values());
    return new Merge(SummaryTotals.of(summaries, merged), merged);
  }

  /**
   * The first fix that a group shows keeps the group's name, and so does a case that failed on no
   * build.
   */
  private static List<FindingGroup> parted(Map<Path, FindingGroup> cases, Map<Path, String> fixes) {
    Map<String, String> usualFix = new HashMap<>();
    List<FindingGroup> parted = new ArrayList<>();
    cases.forEach(
        (path, found) -> {
          String fix = fixes.get(path);
          if (fix == null) {
            parted.add(found);
          } else {
            boolean usual = usualFix.computeIfAbsent(found.id(), id -> fix).equals(fix);
            String id = usual ? found.id() : found.id() + "-" + fix.replaceAll("[^\\w.]", "");
            parted.add(found.with(id, found.file().with(FIRST_FIXED, fix)));
          }
        });
    return parted;
  }

  private static boolean isRun(Path folder) {
    return SummaryJson.isIn(folder)
        || !TextFiles.sqlFiles(folder.resolve(Findings.FOLDER)).isEmpty();
  }

  private static Summary summaryOf(Path run) {
    if (SummaryJson.isIn(run)) {
      return SummaryJson.read(run);
    }
    FindingFile first = FindingFile.read(TextFiles.sqlFiles(run.resolve(Findings.FOLDER)).get(0));
    return Summary.ofNothing(first.get("engine"), first.get("version"));
  }

  private static List<Path> runsIn(Path folder) {
    if (isRun(folder)) {
      return List.of(folder);
    }
    try (Stream<Path> inside = Files.list(folder)) {
      List<Path> runs = inside.filter(Merge::isRun).sorted().toList();
      if (!runs.isEmpty()) {
        return runs;
      }
    } catch (IOException e) {
      throw new BadInputException("cannot read the folder " + folder + ": " + TextFiles.reason(e));
    }
    throw new BadInputException(
        folder + ": not a run folder: it has no summary.json and no findings");
  }

  /** The files are what counts: a killed run may have one that its summary does not list yet. */
  private static Map<Path, FindingGroup> casesOf(
      Path run,
      Summary summary,
      BiFunction<FindingFile, String, String> naming,
      boolean withVariants) {
    Map<Path, FindingGroup> cases = new LinkedHashMap<>();
    for (Path path : TextFiles.sqlFiles(run.resolve(Findings.FOLDER))) {
      FindingFile file = FindingFile.read(path);
      String id = naming.apply(file, MoreFiles.getNameWithoutExtension(path));
      FindingGroup group =
          summary.findings().stream()
              .filter(entry -> run.resolve(entry.file()).equals(path))
              .findFirst()
              .map(
                  entry ->
                      new FindingGroup(
                          id, file, entry.known(), entry.hits(), entry.round(), entry.seconds()))
              .orElseGet(
                  () -> new FindingGroup(id, file, false, 1, summary.rounds(), summary.seconds()));
      List<Path> variants =
          withVariants
              ? TextFiles.sqlFiles(
                  run.resolve(Findings.VARIANTS).resolve(MoreFiles.getNameWithoutExtension(path)))
              : List.of();
      // Each variant was one of the group's hits.
      cases.put(path, group.withMoreHits(-Math.min(variants.size(), group.hits() - 1)));
      for (Path variant : variants) {
        cases.put(
            variant,
            new FindingGroup(
                id, FindingFile.read(variant), group.known(), 1, group.round(), group.seconds()));
      }
    }
    return cases;
  }

  /** Writes a run folder. One that holds anything but an earlier merge's findings is refused. */
  public void write(Path out) {
    List<Path> present = TextFiles.sqlFiles(out.resolve(Findings.FOLDER));
    boolean earlierMerge =
        SummaryJson.isIn(out) && SummaryJson.read(out).options().containsKey("runs");
    if (!earlierMerge && (SummaryJson.isIn(out) || !present.isEmpty())) {
      throw new BadInputException(
          "--out " + out + " already holds a run or findings; choose another folder");
    }
    TextFiles.createFolder(out.resolve(Findings.FOLDER));
    if (earlierMerge) {
      Set<Path> listed =
          SummaryJson.read(out).findings().stream()
              .map(entry -> out.resolve(entry.file()))
              .collect(toSet());
      present.stream().filter(listed::contains).forEach(TextFiles::delete);
    }
    groups.forEach(group -> TextFiles.write(out.resolve(group.path()), group.file().print()));
    RunFolder.write(out, summary, groups);
  }
}
