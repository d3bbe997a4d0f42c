package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The route without --url, against a mock of Docker's API. */
class ContainerIT {
  @TempDir Path work;

  @Test
  void aFirstRunWaitsForItsImagesFuzzesTheServerAndRemovesTheContainer(@TempDir Path data)
      throws Exception {
    ScratchPostgres server = new ScratchPostgres(data);
    try (MockDocker docker =
            new MockDocker(
                URI.create(server.url("").substring("jdbc:".length())).getPort(),
                Duration.ofSeconds(6));
        Jar run =
            new Jar(
                work,
                "--dialect postgres --seed 7 --rounds 1 --queries 20 --jobs 1 --builders view",
                docker.environment())) {
      assertThat(run.process().waitFor()).as(run.out() + run.err()).isZero();

      assertThat(run.summary().get("pass").asInt()).isGreaterThan(15);
      assertThat(docker.engine().at("/HostConfig/PortBindings/5432~1tcp/0/HostIp").asString())
          .isEqualTo("127.0.0.1");
      assertThat(docker.engineWasRemoved()).isTrue();
    } finally {
      server.engine("stop");
    }
  }

  @Test
  void aFailedStartShowsTheLogAndAServerThatEndsIsStartedAgain() throws Exception {
    try (MockDocker docker = new MockDocker(0, Duration.ZERO);
        Jar run = new Jar(work, "--dialect dolt", docker.environment())) {
      assertThat(run.process().waitFor()).isEqualTo(3);
      assertThat(run.err())
          .hasLineCount(1)
          .contains("cannot start dolthub/", "the data folder is full");

      // The entry point that Docker was given, with a server that crashes at once.
      Path stub =
          Eqgen.write(work.resolve("bin"), "docker-entrypoint.sh", "#!/bin/sh\necho up\nexit 2\n");
      assertThat(stub.toFile().setExecutable(true)).isTrue();
      ProcessBuilder container =
          new ProcessBuilder(Checks.strings(docker.engine().get("Entrypoint")));
      container
          .environment()
          .merge("PATH", stub.getParent().toString(), (path, own) -> own + ":" + path);
      Process loop = container.start();
      assertThat(loop.inputReader().lines().limit(2)).containsExactly("up", "up");
      loop.destroyForcibly();
    }
  }
}
