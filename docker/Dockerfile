# Flink with the job jar and the paramine command. From the project's root:
#   docker build -f docker/Dockerfile -t paramine:0.2.0 .
FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    mvn --batch-mode --no-transfer-progress -Dquick -Pdist -Dmaven.test.skip -Dmaven.javadoc.skip package \
    && mkdir /package \
    && tar -xzf cli/target/paramine-*.tar.gz -C /package --strip-components 1

FROM flink:2.2.1-java17
LABEL org.opencontainers.image.title="Paramine" \
      org.opencontainers.image.description="Mines paraphrases from article streams." \
      org.opencontainers.image.licenses="Apache-2.0"
USER root
# New volumes take their owner from these folders. The plugin serves s3:// once it is configured.
RUN install -d -o flink -g flink /var/lib/paramine/state /var/lib/paramine/work \
    && install -d /opt/flink/usrlib /opt/flink/plugins/s3-fs-presto \
    && cp /opt/flink/opt/flink-s3-fs-presto-*.jar /opt/flink/plugins/s3-fs-presto/
COPY --from=build /package /opt/paramine
COPY --from=build /src/flink-job/target/paramine-job.jar /opt/flink/usrlib/paramine-job.jar
ENV PATH=/opt/paramine/bin:$PATH
# By number, so that Kubernetes can tell that it is not root.
USER 9999:9999
