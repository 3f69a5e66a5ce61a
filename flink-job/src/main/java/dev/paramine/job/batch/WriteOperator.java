package dev.paramine.job.batch;

import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.results.ResultFiles;
import dev.paramine.core.store.files.Scratch;
import dev.paramine.job.FlinkFiles;
import dev.paramine.job.GenerationFolder;
import dev.paramine.job.results.ResultWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.flink.core.fs.FSDataOutputStream;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.BoundedOneInput;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.util.IOUtils;

/** One subtask: folds the result on its own disk, and at the end copies it to its place. */
final class WriteOperator extends AbstractStreamOperator<Void>
    implements OneInputStreamOperator<Product, Void>, BoundedOneInput {
  private static final long serialVersionUID = 1L;

  private final MiningOptions options;
  private final String out;
  private final GenerationFolder generations;
  private transient Scratch scratch;
  private transient ResultWriter result;
  private transient MiningOptions used;

  WriteOperator(MiningOptions options, String out, GenerationFolder generations) {
    this.options = options;
    this.out = out;
    this.generations = generations;
  }

  @Override
  public void open() throws Exception {
    super.open();
    scratch = Scratch.create();
    result = new ResultWriter(scratch.path());
    used = options;
  }

  @Override
  public void processElement(StreamRecord<Product> record) {
    Product product = record.getValue();
    if (product.line() != null) {
      result.line(product.line());
    } else if (product.tally() != null) {
      result.tally(product.tally());
    } else if (product.rejection() != null) {
      result.rejection(product.rejection());
    } else if (product.generation() != null) {
      used = options.withVectors(generations.pack(product.generation()));
    }
  }

  /** A folder is a result once it has a summary, so that goes last. */
  @Override
  public void endInput() throws IOException {
    Path folder = Files.createDirectory(scratch.path().resolve("result"));
    result.write(folder, options.summary(), used.fingerprints(), options.files());
    List<Path> files;
    try (Stream<Path> all = Files.list(folder)) {
      files = all.sorted(Comparator.comparing(file -> file.endsWith(ResultFiles.SUMMARY))).toList();
    }
    for (Path file : files) {
      var target = FlinkFiles.path(out + "/" + file.getFileName());
      try (FSDataOutputStream copy =
          target.getFileSystem().create(target, FileSystem.WriteMode.OVERWRITE)) {
        Files.copy(file, copy);
        copy.sync();
      }
    }
    var work = FlinkFiles.path(generations.location());
    work.getFileSystem().delete(work, true);
  }

  @Override
  public void close() throws Exception {
    IOUtils.closeAll(result, scratch, super::close);
  }
}
