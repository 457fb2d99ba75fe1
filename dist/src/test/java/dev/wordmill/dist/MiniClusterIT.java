package dev.wordmill.dist;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordmill.minicluster.MiniCluster;
import dev.wordmill.storage.Scratch;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.crypto.key.KeyProvider;
import org.apache.hadoop.crypto.key.KeyProviderFactory;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.permission.AclEntry;
import org.apache.hadoop.fs.permission.AclStatus;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Jobs on one shared cluster. Each container is a JVM that takes seconds to start, so a job checks
 * several things where it can.
 */
@Order(1)
class MiniClusterIT {
  private static final String KEY_PROVIDER = "hadoop.security.key.provider.path";

  /** A container lives for a few seconds, and would spend most of them compiling and verifying. */
  private static final String QUICK_START =
      " -XX:TieredStopAtLevel=1 -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote";

  @AutoClose private static Shell shell;
  private static Path folder;
  private static Scratch files;
  private static MiniCluster cluster;
  private static DistributedFileSystem hdfs;

  @BeforeAll
  static void start() throws Exception {
    shell = Shell.warm();
    folder = shell.folder;
    files = Scratch.create();
    String keys = "jceks://file" + files.path().resolve("keys.jceks");
    Configuration daemons = new Configuration(false);
    daemons.set(KEY_PROVIDER, keys);
    KeyProvider provider = KeyProviderFactory.getProviders(daemons).get(0);
    provider.createKey("key", new KeyProvider.Options(daemons));
    provider.flush();
    // No limit is enforced, so the NodeManagers need not scan /proc for what containers use.
    daemons.setBoolean("yarn.nodemanager.container-monitor.enabled", false);
    daemons.setLong("yarn.nodemanager.resource-monitor.interval-ms", 60_000);
    try (OutputStream out = Files.newOutputStream(files.path().resolve("daemons.xml"))) {
      daemons.writeXml(out);
    }
    cluster = MiniCluster.start(Shell.HOME.resolve("lib/mini-cluster"), files.path());
    files.onClose(cluster);
    startContainersQuickly();
    Configuration client = new Configuration();
    client.addResource(cluster.configuration().resolve("core-site.xml").toUri().toURL());
    hdfs = (DistributedFileSystem) FileSystem.newInstance(client);
    files.onClose(hdfs);
    shell.environment.put("CONF", cluster.configuration().toString());
    for (String where : List.of("-o local", "-o /in --cluster $CONF -D dfs.blocksize=524288")) {
      shell.run("wordmill dataset generate --lang mixed --size 1.5MB " + where).ok();
    }
  }

  private static void startContainersQuickly() throws IOException {
    for (File site : cluster.configuration().toFile().listFiles()) {
      Configuration conf = new Configuration(false);
      conf.addResource(site.toURI().toURL());
      conf.getValByRegex("admin.*opts$")
          .forEach((key, options) -> conf.set(key, options + QUICK_START));
      try (OutputStream out = Files.newOutputStream(site.toPath())) {
        conf.writeXml(out);
      }
    }
  }

  @AfterAll
  static void stop() {
    files.close();
  }

  @Test
  void severalBlocksAndReducersGiveTheLocalAnswerOnLoopbackAlone() throws Exception {
    Process job =
        shell.start(
            "wordmill count /in --cluster $CONF --reducers 2 --stats s.json --save-history job.jhist > got");
    Set<String> addresses = new HashSet<>();
    while (!job.waitFor(300, TimeUnit.MILLISECONDS)) {
      addresses.addAll(listening());
    }
    Shell.finish(job).ok();
    assertThat(shell.run("cat got").ok()).isEqualTo(shell.run("wordmill count local").ok());
    assertThat(shell.run("cat s.json").json().get("mapTasks").asInt()).isEqualTo(3);
    assertThat(shell.run("cat s.json").json().get("shuffle").asText()).isEqualTo("hadoop");
    assertThat(shell.run("cat s.json").json().get("cluster").toString())
        .contains("\"nodes\":\"2\"", "-Xmx1639m");
    assertThat(addresses)
        .hasSizeGreaterThan(15)
        .allMatch(address -> address.matches("(0{16}FFFF0000)?0100007F:.*"));
    JsonNode plan = shell.run("wordmill plan --history job.jhist --size 1.5MB --json").json();
    assertThat(plan.get("distinctWords").asDouble())
        .isCloseTo(shell.run("cat got").ok().lines().count(), withinPercentage(1));
    JsonNode own = plan.at("/histories/0");
    assertThat(own.at("/predicted/outputBytes").asDouble())
        .isCloseTo((double) Files.size(folder.resolve("got")), withinPercentage(1));
    assertThat(own.at("/predicted/shuffleBytes").asDouble())
        .isCloseTo(own.at("/actual/shuffleBytes").asDouble(), withinPercentage(1));
  }

  @Tag("slow")
  @Test
  void aCalibrationThereChecksEachModeAndKnowsTheNodes() throws Exception {
    shell
        .run(
            "\"$LAUNCHER\" plan /in -t whitespace --cluster $CONF --size 1GB --save-profile p.json")
        .ok();
    JsonNode profile = shell.run("cat p.json").json();
    assertThat(profile.at("/accuracy/checks")).hasSize(3);
    assertThat(profile.get("nodes").asInt()).isEqualTo(2);
    assertThat(profile.get("memoryBytes").asLong()).isEqualTo(3L << 30);
  }

  @Test
  void everyFormatGivesTheLocalGroups() throws Exception {
    shell.fillLake();
    String options = " --field text --field value --by-file --min-count 2 --sort count --stats ";
    assertThat(
            shell
                .run(
                    "wordmill count file:$PWD/lake --cluster $CONF --reducers 2"
                        + options
                        + "there.json")
                .ok())
        .isEqualTo(shell.run("wordmill count lake" + options + "here.json").ok())
        .contains("lake/zlib.orc\t東京\t294\n");
    assertThat(shell.run("cat there.json").json().get("groups"))
        .hasSize(20)
        .isEqualTo(shell.run("cat here.json").json().get("groups"));
  }

  @Tag("slow")
  @Test
  void aTrainedModelTravelsWithTheJob() throws Exception {
    shell.writeGold();
    assertThat(
            shell
                .run(
                    "wordmill train gold -o own.model >&2; echo ฉันชอบกาแฟเย็น 你好世界 | wordmill count - -t pointwise:own.model --cluster $CONF")
                .ok())
        .isEqualTo("กาแฟเย็น\t1\nฉัน\t1\nชอบ\t1\n世界\t1\n你好\t1\n");
  }

  /** The addresses that the cluster and its containers listen on, as Linux spells them. */
  private static Set<String> listening() throws IOException {
    Set<String> sockets = new HashSet<>();
    for (ProcessHandle process :
        Stream.concat(Stream.of(cluster.process()), cluster.process().descendants()).toList()) {
      for (File link :
          requireNonNullElse(new File("/proc/" + process.pid() + "/fd").listFiles(), new File[0])) {
        try {
          sockets.add(Files.readSymbolicLink(link.toPath()).toString());
        } catch (IOException closedSince) {
          // It is no longer a socket.
        }
      }
    }
    Set<String> addresses = new HashSet<>();
    for (Path table : List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"))) {
      for (String line : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
        String[] fields = line.strip().split("\\s+");
        if (fields[3].equals("0A") && sockets.contains("socket:[" + fields[9] + "]")) {
          addresses.add(fields[1]);
        }
      }
    }
    return addresses;
  }

  private static org.apache.hadoop.fs.Path remote(String name) {
    return new org.apache.hadoop.fs.Path(name);
  }

  private static List<String> namesIn(String name) throws IOException {
    return Stream.of(hdfs.listStatus(remote(name))).map(file -> file.getPath().getName()).toList();
  }

  @Test
  void whatIsSetOnTheOutputFolderHoldsThoughTheClusterNoLongerAnswers() throws Exception {
    var secret = remote("/data/secret");
    hdfs.mkdirs(secret, new FsPermission("750"));
    hdfs.createEncryptionZone(secret, "key");
    hdfs.provisionEZTrash(secret, new FsPermission("1777"));
    hdfs.setOwner(secret, null, "team");
    hdfs.modifyAclEntries(secret, AclEntry.parseAclSpec("user:ann:r-x,default:user:ann:r-x", true));
    hdfs.setStoragePolicy(secret, "ONE_SSD");
    hdfs.setQuota(secret, 1000, 1000);
    // The tokenizer's chain must travel too, with the files that it names.
    shell.writeChain();
    String count =
        " count - --cluster $CONF -t lucene:chain/de.yaml -o /data/secret --overwrite --top 9 < de.txt";
    assertThat(shell.run("wordmill" + count).err())
        .contains("cannot write in", "quota")
        .hasLineCount(1);
    assertThat(namesIn("/data/secret")).containsOnly(".Trash");

    hdfs.setQuota(secret, 1000, 1L << 40);
    AclStatus acl = hdfs.getAclStatus(secret);
    Shell.Outcome run = runUnseen(count);
    assertThat(run.ok()).isEqualTo("katz\t2\nipod\t1\n");
    assertThat(run.err()).contains("counters are lost", "3 words, 2 distinct");
    assertThat(namesIn("/data/secret")).containsOnly(".Trash", "_SUCCESS", "part-r-00000");
    assertThat(hdfs.getAclStatus(secret)).isEqualTo(acl);
    assertThat(hdfs.getQuotaUsage(secret).getQuota()).isEqualTo(1000);
    var part = remote("/data/secret/part-r-00000");
    FileStatus status = hdfs.getFileStatus(part);
    assertThat(status.isEncrypted()).isTrue();
    assertThat(status.getGroup()).isEqualTo("team");
    assertThat(status.getPermission().getOtherAction()).isEqualTo(FsAction.NONE);
    assertThat(hdfs.getAclStatus(part).toString()).contains("user:ann:r-x");
    assertThat(hdfs.getStoragePolicy(part).getName()).isEqualTo("ONE_SSD");
  }

  /** Pauses the client until its job has ended, and gives it no history server to ask. */
  private static Shell.Outcome runUnseen(String arguments) throws Exception {
    int closed;
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      closed = socket.getLocalPort();
    }
    Shell.await(() -> !runs("MRAppMaster"));
    Process job =
        shell.start(
            "exec \"$LAUNCHER\""
                + arguments
                + " -D mapreduce.jobhistory.address=127.0.0.1:"
                + closed);
    Shell.await(() -> runs("MRAppMaster"));
    shell.run("kill -STOP " + job.pid()).ok();
    Shell.await(() -> !runs("MRAppMaster"));
    shell.run("kill -CONT " + job.pid()).ok();
    return Shell.finish(job);
  }

  private static boolean runs(String program) {
    return cluster
        .process()
        .descendants()
        .anyMatch(process -> process.info().commandLine().orElse("").contains(program));
  }

  @Test
  void aSignalKillsTheJobAndLeavesNothing() throws Exception {
    hdfs.mkdirs(remote("/stopped"));
    Shell.await(() -> !runs("YarnChild"));
    Process job = shell.start("exec \"$LAUNCHER\" count /in --cluster $CONF -o /stopped/out");
    Shell.await(() -> runs("YarnChild"));
    shell.run("kill " + job.pid()).ok();
    Shell.Outcome run = Shell.finish(job);
    assertThat(run.status()).isEqualTo(143);
    assertThat(run.err().lines())
        .allMatch(line -> line.matches("wordmill: (submitted as|waiting to start|map \\d).*"));
    Shell.await(() -> !runs("MRAppMaster"));
    assertThat(namesIn("/stopped")).isEmpty();
  }

  @Test
  void theJobJarRunsOnYarn() throws Exception {
    // With so small a table, each task merges several runs.
    String job =
        "WordCount -Dwordmill.shuffle=direct -Dwordmill.table-budget=1MB /in file://$PWD/out 2>&1";
    assertThat(shell.run(Shell.hadoopJar("\"$LIB\"") + job).ok()).contains("Submitted application");
    assertThat(shell.run("cat out/_SUCCESS out/part*").ok())
        .isEqualTo(shell.run("wordmill count local -t whitespace").ok());
  }

  @Tag("slow")
  @Test
  void dictionariesAndWordListsTravelFromAnInstallAtAnyPath() throws Exception {
    shell
        .run("mkdir 'an install'; cd an*l; cp -r \"$LIB\"/../{bin,*.jar} .; ln -s \"$LIB\" lib")
        .ok();
    shell.write("stop", "の\nthe");
    shell.write("dict", "東京都庁");
    String count =
        "echo the 東京都庁の住人 | XDG_CACHE_HOME=stop an*l/bin/wordmill count - -t kuromoji --stopwords stop --user-dict dict --top 9 ";
    assertThat(shell.run(count + "--cluster $CONF -o /words").ok()).isEqualTo("住人\t1\n東京都庁\t1\n");
  }

  @Tag("slow")
  @Test
  void aTokenizersFileTravelsAndItsTermsAreCounted() throws Exception {
    shell.buildLemmas();
    assertThat(
            shell
                .run(
                    "echo mice ran, mouse | wordmill count - --cluster $CONF --plugin lemmas.jar -t lemmas:lemmas.tsv")
                .ok())
        .isEqualTo("mouse\t2\nrun\t1\n");
  }

  @Test
  void badInputEndsTheJobWithItsOwnName() throws Exception {
    assertThat(
            shell.run("printf 'a\\xff' > bad; wordmill count file:$PWD/bad --cluster $CONF").err())
        .startsWith("wordmill: submitted as application_")
        .contains("\nwordmill: " + folder.toRealPath() + "/bad, byte 1:");
  }

  @Test
  void aPlugInsCrashedAttemptIsNotCountedAndCountsThatCannotBePrintedAreKept() throws Exception {
    // An Error stands for a crash: unlike bad input, it is tried again.
    String crash =
        "if (line[start] == '!' && new java.io.File(\"%s/crashed\").mkdir()) throw new Error(\"crash\");"
            .formatted(folder);
    shell.buildPlugin(source -> source.replace("sink) -> {", "sink) -> {" + crash));
    shell.write("tags", "#a #b\n".repeat(100_000) + "! #a\n");
    Shell.Outcome run =
        shell.run(
            "wordmill count file:$PWD/tags --cluster $CONF --plugin hashtags.jar -t hashtags --combiner none -D mapreduce.task.io.sort.mb=1 > /dev/full");
    assertThat(run.status()).isEqualTo(1);
    try (InputStream kept =
        hdfs.open(remote(run.err().split("counts are in ")[1] + "/part-r-00000"))) {
      assertThat(kept).hasContent("#a\t100001\n#b\t100000\n");
    }
    assertThat(run.err()).containsPattern("trying again after attempt_.*: Error: crash");
    assertThat(folder.resolve("crashed")).exists();
  }
}
