# shellcheck shell=bash
# Sets jvm_options to what Paramine runs with, for the launcher and the benchmarks.

jvm_options=(
  -Xmx2g "-Djava.io.tmpdir=${TMPDIR:-/tmp}"
  # Growing the heap or the class space step by step would take a full collection each time.
  -XX:InitialRAMPercentage=25 -XX:MetaspaceSize=256m
  # With its defaults, the optimising compiler takes a sixth of a long run and a third of a short one.
  -XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000
  -XX:Tier4CompileThreshold=150000 -XX:Tier4BackEdgeThreshold=200000
  -XX:InlineSmallCode=1000 -XX:FreqInlineSize=150 -XX:MaxInlineLevel=9
  # The JVM would log to standard output. A class archive that does not fit is just not used.
  -Xlog:disable '-Xlog:all=warning,cds*=off:stderr'
)
if [[ ${PARAMINE_JAVA_OPTS:-} != *-XX:+Use*GC* ]]; then
  jvm_options+=(-XX:+UseParallelGC)
fi
if grep -qs '\[madvise]' /sys/kernel/mm/transparent_hugepage/enabled; then
  jvm_options+=(-XX:+UseTransparentHugePages)
fi
# glibc would otherwise keep a pool of freed native memory for each of Flink's many threads.
export MALLOC_ARENA_MAX=${MALLOC_ARENA_MAX:-2}
