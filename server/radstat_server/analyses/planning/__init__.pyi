from .accuracy import sample_size_accuracy as sample_size_accuracy
from .advice import recommend_method as recommend_method
from .reader_study import power_mrmc as power_mrmc
from .simple_tests import power_cor_test as power_cor_test
from .simple_tests import power_prop_test as power_prop_test
from .simple_tests import power_t_test as power_t_test
from .viewing_power import simulate_power as simulate_power
