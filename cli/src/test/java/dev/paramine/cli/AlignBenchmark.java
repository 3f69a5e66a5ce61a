package dev.paramine.cli;

import dev.paramine.cli.align.AlignInput;
import dev.paramine.cli.align.Workers;
import dev.paramine.core.phrases.Aligner;
import dev.paramine.core.phrases.Combination;
import dev.paramine.core.phrases.language.SentencePair;
import dev.paramine.producers.pairs.PairReader;
import dev.paramine.producers.pairs.RawPair;
import dev.paramine.schemas.text.Terminal;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Measures the aligner on two threads, from raw text and then on the same pairs again, when the
 * encoder's token vectors are cached. Run by {@code bench/align}.
 */
final class AlignBenchmark {
  private static final int THREADS = 2;
  private static final int WARM_UP = 1000;
  private static final int WARM_UP_PASSES = 5;
  private static final int MEASURED = 1000;

  private AlignBenchmark() {}

  /** Takes a file of pairs, and optionally an aligner pack. */
  public static void main(String[] args) throws IOException {
    Aligner aligner = args.length > 1 ? Aligner.open(Path.of(args[1])) : Aligner.builtIn();
    List<RawPair> pairs = new ArrayList<>();
    PairReader.read(args[0], null, false, pairs::add, rejection -> {});
    Collections.shuffle(pairs, new Random(1));
    List<RawPair> measured = pairs.subList(0, Math.min(MEASURED, pairs.size() / 2));
    List<RawPair> others =
        pairs.subList(measured.size(), Math.min(pairs.size(), measured.size() + WARM_UP));
    for (int pass = 0; pass < WARM_UP_PASSES; pass++) {
      run("warming up", aligner, others);
    }
    double raw = run("from raw text", aligner, measured);
    double cached = run("with token vectors", aligner, measured);
    System.out.println(Terminal.format("ratio: %.1f", cached / raw));
  }

  private static double run(String name, Aligner aligner, List<RawPair> pairs) {
    AlignInput input = new AlignInput();
    AtomicLong tokens = new AtomicLong();
    AtomicLong busy = new AtomicLong();
    long start = System.nanoTime();
    try (Workers workers = new Workers(THREADS)) {
      pairs.forEach(
          raw ->
              workers.inOrder(
                  () -> {
                    long before = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
                    SentencePair pair = input.pair(raw, rejection -> {});
                    if (pair != null) {
                      aligner.align(pair, Combination.DEFAULT);
                      tokens.addAndGet(pair.a().size() + pair.b().size());
                    }
                    busy.addAndGet(
                        ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - before);
                    return () -> {};
                  }));
      workers.finish();
    }
    double rate = pairs.size() * 1e9 / (System.nanoTime() - start);
    System.out.println(
        Terminal.format(
            "%s: %.0f pairs/s, %.2f ms of processor time a pair, %.1f tokens a sentence",
            name, rate, busy.get() / 1e6 / pairs.size(), tokens.get() / 2.0 / pairs.size()));
    return rate;
  }
}
