#define BOOST_TEST_MODULE solverkit
#include <boost/test/unit_test.hpp>
