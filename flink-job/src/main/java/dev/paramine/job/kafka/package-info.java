/** How the job, and the commands around it, reach and read the topics. */
package dev.paramine.job.kafka;
