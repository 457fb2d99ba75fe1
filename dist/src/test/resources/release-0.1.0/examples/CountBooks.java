import dev.wordmill.job.JobSettings;
import dev.wordmill.job.run.JobRunner;
import dev.wordmill.tokenizers.WordRules;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

public class CountBooks {
  public static void main(String[] args) throws Exception {
    JobSettings job = JobSettings.of(WordRules.of("icu"), List.of("books"));
    new JobRunner(new Configuration()).count(job, counts -> System.out.println(counts.top(10)));
  }
}
