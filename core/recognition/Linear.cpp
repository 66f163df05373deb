#include "core/recognition/Linear.h"

#include "core/base/Limits.h"
#include "core/base/Parallel.h"
#include "core/base/Text.h"

#include <Eigen/Cholesky>
#include <linear.h>

#include <memory>

namespace hmax {
namespace {

using Eigen::MatrixXd;
using Factor = Eigen::LLT<Eigen::Ref<MatrixXd>>;

/// (row, class)
MatrixXd targetsOf(std::span<const int> labels, int classCount)
{
    MatrixXd targets = MatrixXd::Constant(Eigen::Index(labels.size()), classCount, -1);
    for (size_t i = 0; i < labels.size(); ++i)
        targets(Eigen::Index(i), labels[i]) = 1;
    return targets;
}

Matrix transposedFloats(const MatrixXd& values)
{
    Matrix matrix(int(values.cols()), int(values.rows()));
    for (int col = 0; col < matrix.rows(); ++col)
        Eigen::Map<Eigen::VectorXf>(matrix[col].data(), values.rows()) = values.col(col).cast<float>();
    return matrix;
}

/// Factors the symmetric `products`, with `ridge` added to their diagonal, in place.
Factor factored(std::vector<double>& products, int side, double ridge)
{
    Eigen::Map<MatrixXd> matrix(products.data(), side, side);
    matrix.diagonal().array() += ridge;
    Factor factor(matrix);
    if (factor.info() != Eigen::Success)
        throw Error(Text("The classifier's equations have no stable solution. Lower classifier.cost."));
    return factor;
}

/// LIBLINEAR's primal solver, which repeats exactly. `valueAt(i, f)` is asked for f below `lengthOf(i)`.
template <class LengthOf, class ValueAt>
MatrixXd solveSvms(const MatrixXd& targets, int width, double cost, const LengthOf& lengthOf, const ValueAt& valueAt,
                   const Job& job)
{
    std::vector<std::vector<feature_node>> nodes(targets.rows());
    std::vector<feature_node*> rows;
    for (int i = 0; i < targets.rows(); ++i) {
        nodes[i].reserve(lengthOf(i) + 1);
        for (int f = 0; f < lengthOf(i); ++f)
            nodes[i].push_back({f + 1, valueAt(i, f)});
        nodes[i].push_back({-1, 0});
        rows.push_back(nodes[i].data());
    }
    set_print_string_function([](const char*) {});
    MatrixXd weights(width, targets.cols());
    std::atomic<int> done = 0;
    parallelFor(int(targets.cols()), job, [&](int label) {
        Eigen::VectorXd signs = targets.col(label);
        const problem data{int(rows.size()), width, signs.data(), rows.data(), -1};
        const parameter options{.solver_type = L2R_L2LOSS_SVC, .eps = 0.01, .C = cost};
        model* trained = train(&data, &options);
        weights.col(label) =
            Eigen::Map<Eigen::VectorXd>(trained->w, width) * trained->label[0]; // It scores its first label.
        free_and_destroy_model(&trained);
        job.report(++done, int(targets.cols()));
    });
    return weights;
}

/// For few images: w = sum of alpha_i x_i, and the dual problem sees only X X' + I / 2C. The SVM is therefore solved on
/// the rows of the Cholesky factor of X X' + I / 4C, at a cost of 2C. They are short, and give the same alpha.
MatrixXd overImages(const Matrix& features, const Matrix& byFeature, const MatrixXd& targets,
                    const ClassifierSettings& settings, const Job& job)
{
    std::vector<double> products = rowProducts(features, features, job);
    for (double& product : products)
        product += biasFeature * biasFeature;
    const bool ridge = settings.kind == ClassifierKind::Ridge;
    const Factor factor = factored(products, features.rows(), 1 / ((ridge ? 2 : 4) * settings.cost));
    const MatrixXd alphas = ridge ? MatrixXd(factor.solve(targets))
                                  : factor.matrixU().solve(solveSvms(
                                        targets, features.rows(), 2 * settings.cost, [](int i) { return i + 1; },
                                        [&](int i, int f) { return factor.matrixLLT()(i, f); }, job));
    const std::vector<double> weights = rowProducts(transposedFloats(alphas), byFeature, job);
    return Eigen::Map<const MatrixXd>(weights.data(), byFeature.rows(), targets.cols());
}

MatrixXd overFeatures(const Matrix& byFeature, const MatrixXd& targets, const ClassifierSettings& settings,
                      const Job& job)
{
    const int width = byFeature.rows();
    if (settings.kind == ClassifierKind::Svm)
        return solveSvms(
            targets, width, settings.cost, [&](int) { return width; }, [&](int i, int f) { return byFeature[f][i]; },
            job);
    std::vector<double> products = rowProducts(byFeature, byFeature, job);
    const std::vector<double> sums = rowProducts(transposedFloats(targets), byFeature, job);
    return factored(products, width, 1 / (2 * settings.cost))
        .solve(Eigen::Map<const MatrixXd>(sums.data(), width, targets.cols()));
}

/// (feature and then the bias feature, image)
Matrix byFeatureWithBias(const Matrix& features)
{
    Matrix byFeature = features.transposed(1);
    std::ranges::fill(byFeature[features.cols()], float(biasFeature));
    return byFeature;
}

} // namespace

LinearFit fitLinear(const Matrix& features, std::span<const int> labels, int classCount,
                    const ClassifierSettings& settings, const Job& job)
{
    const MatrixXd targets = targetsOf(labels, classCount);
    const Matrix byFeature = byFeatureWithBias(features);
    const bool fewImages = features.rows() <= std::min(2 * features.cols(), limits::classifierSide);
    const MatrixXd solution = fewImages ? overImages(features, byFeature, targets, settings, job)
                                        : overFeatures(byFeature, targets, settings, job);
    LinearFit fit{transposedFloats(solution.topRows(features.cols())), {}};
    for (int label = 0; label < classCount; ++label)
        fit.biases.push_back(float(biasFeature * solution(features.cols(), label)));
    return fit;
}

} // namespace hmax
