package dev.paramine.job.live;

import java.util.Collection;
import java.util.List;
import org.apache.flink.state.rocksdb.RocksDBOptionsFactory;
import org.rocksdb.ColumnFamilyOptions;
import org.rocksdb.CompactionStyle;
import org.rocksdb.CompressionType;
import org.rocksdb.DBOptions;

/**
 * Tunes RocksDB for frequent checkpoints, each of which flushes a small file. Levelled compaction
 * would rewrite a whole level for every four of those; universal compaction merges them with each
 * other first. Flink makes one by name, so it is public.
 */
public final class SmallFlushes implements RocksDBOptionsFactory {
  private static final long serialVersionUID = 1L;
  private static final int SORTED_RUNS = 12;

  @Override
  public DBOptions createDBOptions(DBOptions options, Collection<AutoCloseable> toClose) {
    return options;
  }

  @Override
  public ColumnFamilyOptions createColumnOptions(
      ColumnFamilyOptions options, Collection<AutoCloseable> toClose) {
    return options
        .setCompactionStyle(CompactionStyle.UNIVERSAL)
        .setLevel0FileNumCompactionTrigger(SORTED_RUNS)
        .setLevel0SlowdownWritesTrigger(4 * SORTED_RUNS)
        .setLevel0StopWritesTrigger(6 * SORTED_RUNS)
        .setCompressionPerLevel(List.of(CompressionType.LZ4_COMPRESSION));
  }
}
