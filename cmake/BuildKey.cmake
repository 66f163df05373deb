# A script that writes OUT, which defines buildKey() as a hash of the sources under ROOT and of COMPILER, and
# productVersion() as VERSION.
file(GLOB_RECURSE sources ${ROOT}/*.cpp ${ROOT}/*.h)
set(hashes ${COMPILER})
foreach(source ${sources})
    file(MD5 ${source} hash)
    string(APPEND hashes ${hash})
endforeach()
string(MD5 key "${hashes}")
file(WRITE ${OUT} "#include <string_view>
namespace hmax {
std::string_view buildKey() { return \"${key}\"; }
std::string_view productVersion() { return \"${VERSION}\"; }
}
")
