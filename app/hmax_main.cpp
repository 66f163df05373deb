#include "app/cli/Command.h"

int main(int argc, char** argv)
{
    return hmax::runCommandLine(argc, argv);
}
