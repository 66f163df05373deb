#include "core/io/References.h"

#include "core/base/Hash.h"

#include <algorithm>
#include <vector>

namespace hmax {

const Reference& reference(std::string_view key)
{
    static const std::vector<Reference> all{
        {"hmaxexplorer", "The HMAX Explorer project", "misc",
         R"(
  author = {{The HMAX Explorer project}},
  title = {{HMAX Explorer}},
  note = {Computer software, version )" +
             std::string(productVersion()) + "}"},
        {"riesenhuber1999", "Riesenhuber and Poggio, 1999", "article", R"(
  author = {Riesenhuber, M. and Poggio, T.},
  title = {Hierarchical models of object recognition in cortex},
  journal = {Nature Neuroscience},
  year = {1999}, volume = {2}, number = {11}, pages = {1019--1025})"},
        {"brette2007", "Brette et al., 2007", "article", R"(
  author = {Brette, R. and others},
  title = {Simulation of networks of spiking neurons: a review of tools and strategies},
  journal = {Journal of Computational Neuroscience},
  year = {2007}, volume = {23}, number = {3}, pages = {349--398})"},
        {"serre2007robust", "Serre, Wolf et al., 2007", "article", R"(
  author = {Serre, T. and Wolf, L. and Bileschi, S. and Riesenhuber, M. and Poggio, T.},
  title = {Robust object recognition with cortex-like mechanisms},
  journal = {IEEE Transactions on Pattern Analysis and Machine Intelligence},
  year = {2007}, volume = {29}, number = {3}, pages = {411--426})"},
        {"serre2007feedforward", "Serre, Oliva and Poggio, 2007", "article", R"(
  author = {Serre, T. and Oliva, A. and Poggio, T.},
  title = {A feedforward architecture accounts for rapid categorization},
  journal = {Proceedings of the National Academy of Sciences},
  year = {2007}, volume = {104}, number = {15}, pages = {6424--6429})"},
        {"mutch2008", "Mutch and Lowe, 2008", "article", R"(
  author = {Mutch, J. and Lowe, D. G.},
  title = {Object class recognition and localization using sparse features with limited receptive fields},
  journal = {International Journal of Computer Vision},
  year = {2008}, volume = {80}, number = {1}, pages = {45--57})"},
        {"jhuang2007", "Jhuang et al., 2007", "inproceedings", R"(
  author = {Jhuang, H. and Serre, T. and Wolf, L. and Poggio, T.},
  title = {A biologically inspired system for action recognition},
  booktitle = {IEEE International Conference on Computer Vision},
  year = {2007})"},
        {"chikkerur2011", "Chikkerur and Poggio, 2011", "techreport", R"(
  author = {Chikkerur, S. and Poggio, T.},
  title = {Approximations in the {HMAX} model},
  institution = {Massachusetts Institute of Technology},
  year = {2011}, number = {MIT-CSAIL-TR-2011-021})"},
        {"kriegeskorte2008", "Kriegeskorte et al., 2008", "article", R"(
  author = {Kriegeskorte, N. and Mur, M. and Bandettini, P.},
  title = {Representational similarity analysis -- connecting the branches of systems neuroscience},
  journal = {Frontiers in Systems Neuroscience},
  year = {2008}, volume = {2}, pages = {4})"},
        {"nili2014", "Nili et al., 2014", "article", R"(
  author = {Nili, H. and Wingfield, C. and Walther, A. and Su, L. and Marslen-Wilson, W. and Kriegeskorte, N.},
  title = {A toolbox for representational similarity analysis},
  journal = {PLoS Computational Biology},
  year = {2014}, volume = {10}, number = {4}, pages = {e1003553})"},
    };
    return *std::ranges::find(all, key, &Reference::key);
}

std::string toBibtex(const Reference& reference)
{
    return '@' + std::string(reference.kind) + '{' + std::string(reference.key) + ',' + reference.fields + "\n}\n";
}

} // namespace hmax
