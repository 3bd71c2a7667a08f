#include "core/testing.h"

int main(int argc, char **argv)
{
    dd::testing::isolateEnvironment();
    const QCoreApplication application(argc, argv);
    ::testing::InitGoogleMock(&argc, argv);
    return RUN_ALL_TESTS();
}
