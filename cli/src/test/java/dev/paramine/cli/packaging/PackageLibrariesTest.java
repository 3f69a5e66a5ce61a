package dev.paramine.cli.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.Zstd;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import net.jpountz.lz4.LZ4Factory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rocksdb.RocksDB;
import org.xerial.snappy.Snappy;

/** The real libraries, also for the platforms that no test runs on. */
class PackageLibrariesTest {
  @TempDir private Path folder;

  private static Path jarOf(Class<?> member) throws URISyntaxException {
    return Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  private List<String> nativeCode(Platform platform, Class<?> library) throws Exception {
    Path copy = folder.resolve("copy.jar");
    PackageLibraries.copyFor(platform, jarOf(library), copy);
    try (ZipFile jar = new ZipFile(copy.toFile())) {
      assertThat(jar.getEntry(library.getName().replace('.', '/') + ".class")).isNotNull();
      return jar.stream()
          .map(ZipEntry::getName)
          .filter(name -> name.matches(".*\\.(so|dll|dylib|jnilib)"))
          .toList();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "LINUX_X64, linux64.so, linux/amd64, Linux/x86_64",
    "LINUX_ARM64, linux-aarch64.so, linux/aarch64, Linux/aarch64",
    "MACOS_X64, osx-x86_64.jnilib, darwin/x86_64, Mac/x86_64",
    "MACOS_ARM64, osx-arm64.jnilib, darwin/aarch64, Mac/aarch64",
    "WINDOWS_X64, win64.dll, /amd64, Windows/x86_64"
  })
  void aPlatformKeepsItsOwnNativeCodeAndNoOther(
      Platform platform, String rocksDb, String zstdAndLz4, String snappy) throws Exception {
    assertThat(nativeCode(platform, RocksDB.class)).containsExactly("librocksdbjni-" + rocksDb);
    assertThat(nativeCode(platform, Zstd.class)).singleElement().asString().contains(zstdAndLz4);
    assertThat(nativeCode(platform, LZ4Factory.class))
        .singleElement()
        .asString()
        .contains(zstdAndLz4);
    assertThat(nativeCode(platform, Snappy.class)).singleElement().asString().contains(snappy);
  }

  @Test
  void allKeepsThatOfEveryPlatform() throws Exception {
    assertThat(nativeCode(Platform.ALL, RocksDB.class))
        .contains("librocksdbjni-linux64-musl.so", "librocksdbjni-win64.dll");
  }

  @Test
  void aClassIsUsedThroughTheClassesThatNameIt() throws Exception {
    String longs = "it/unimi/dsi/fastutil/longs/";
    Path user = folder.resolve("user.jar");
    try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(user));
        InputStream code = User.class.getResourceAsStream("PackageLibrariesTest$User.class")) {
      jar.putNextEntry(new ZipEntry("User.class"));
      code.transferTo(jar);
    }
    assertThat(new UsedClasses(List.of("it/unimi/"), List.of(user)).in(jarOf(LongArrayList.class)))
        .contains(longs + "LongArrayList.class", longs + "AbstractLongList.class")
        .doesNotContain(longs + "Long2CharAVLTreeMap.class");
  }

  /** It names the class only in a signature. */
  private interface User {
    LongArrayList numbers();
  }
}
