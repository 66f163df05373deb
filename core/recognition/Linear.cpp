#include "core/recognition/Linear.h"

#include "core/base/Limits.h"
#include "core/base/Parallel.h"
#include "core/base/Text.h"
#include "core/kernels/Filtering.h"

#include <Eigen/Cholesky>
#include <lapacke.h>
#include <linear.h>

#include <mutex>
#include <utility>

namespace hmax {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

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

void requireStable(bool isStable)
{
    if (!isStable)
        throw Error(Text("The classifier's equations have no stable solution. Lower classifier.cost."));
}

/// Solves `matrix` X = `sides` by LAPACK's Cholesky factorisation, which takes the matrix's place.
MatrixXd solved(Eigen::Map<MatrixXd> matrix, MatrixXd sides)
{
    static std::mutex turn; // The serial OpenBLAS has one scratch buffer for all its callers.
    const std::scoped_lock lock(turn);
    const int side = int(matrix.rows());
    const int count = int(sides.cols());
    requireStable(LAPACKE_dposv_work(LAPACK_COL_MAJOR, 'L', side, count, matrix.data(), side, sides.data(), side) == 0);
    return sides;
}

/// The symmetric `products`, with 1 / 2C added to their diagonal.
Eigen::Map<MatrixXd> withRidge(std::vector<double>& products, int side, double cost)
{
    Eigen::Map<MatrixXd> matrix(products.data(), side, side);
    matrix.diagonal().array() += 1 / (2 * cost);
    return matrix;
}

/// LIBLINEAR's primal solver, which repeats exactly.
MatrixXd solveSvms(const Matrix& byFeature, const MatrixXd& targets, double cost, const Job& job)
{
    const int width = byFeature.rows();
    std::vector<std::vector<feature_node>> nodes(targets.rows());
    std::vector<feature_node*> rows;
    for (int i = 0; i < targets.rows(); ++i) {
        nodes[i].reserve(width + 1);
        for (int f = 0; f < width; ++f)
            nodes[i].push_back({f + 1, byFeature[f][i]});
        nodes[i].push_back({-1, 0});
        rows.push_back(nodes[i].data());
    }
    parameter options{.solver_type = L2R_L2LOSS_SVC, .eps = 0.01, .C = cost};
#if LIBLINEAR_VERSION >= 240
    options.regularize_bias = 1; // Or else the last feature's weight would cost nothing.
#endif
    set_print_string_function([](const char*) {});
    MatrixXd weights(width, targets.cols());
    std::atomic<int> done = 0;
    parallelFor(int(targets.cols()), job, [&](int label) {
        Eigen::VectorXd signs = targets.col(label);
        const problem data{int(rows.size()), width, signs.data(), rows.data(), -1};
        model* trained = train(&data, &options);
        weights.col(label) =
            Eigen::Map<Eigen::VectorXd>(trained->w, width) * trained->label[0]; // It scores its first label.
        free_and_destroy_model(&trained);
        job.report(++done, int(targets.cols()));
    });
    return weights;
}

/// The dual of the squared-hinge SVM for one class, by an active set. With G = X X' + I / 2C, the images inside the
/// margin satisfy G alpha = y among themselves, and the others have no alpha. Few images end up inside, so the set
/// grows from nothing, by those that lie deepest in the margin, and at most doubles in a round.
VectorXd svmAlphas(const Eigen::Map<MatrixXd>& gram, const VectorXd& signs)
{
    constexpr int mostRounds = 100;
    constexpr size_t fewestAdded = 64;
    VectorXd alphas = VectorXd::Zero(signs.size());
    VectorXd margins = -signs; // So that the class's own images come first.
    std::vector<int> inside;
    for (int round = 0; round < mostRounds; ++round) {
        std::vector<int> next;
        std::vector<int> entering;
        for (int image = 0; image < signs.size(); ++image) {
            if (alphas[image] * signs[image] > 0)
                next.push_back(image);
            else if (round == 0 || (alphas[image] == 0 && margins[image] < 1 - 1e-6))
                entering.push_back(image);
        }
        std::ranges::stable_sort(entering, {}, [&](int image) { return margins[image]; });
        entering.resize(std::min(entering.size(), std::max(fewestAdded, next.size())));
        next.insert(next.end(), entering.begin(), entering.end());
        std::ranges::sort(next);
        if (std::exchange(inside, next) == next)
            break;

        MatrixXd among = gram(inside, inside);
        const Eigen::LLT<Eigen::Ref<MatrixXd>> factor(among);
        requireStable(factor.info() == Eigen::Success);
        const VectorXd ofInside = factor.solve(VectorXd(signs(inside)));
        alphas.setZero();
        alphas(inside) = ofInside;
        VectorXd scores = VectorXd::Zero(signs.size());
        for (const int image : inside)
            scores += alphas[image] * gram.col(image);
        margins = scores.cwiseProduct(signs);
    }
    return alphas;
}

/// (class, feature): each class's sum of the images times their alphas.
Matrix weightsFrom(const MatrixXd& alphas, const Matrix& features, const Job& job)
{
    constexpr int columnsPerTask = 64;
    const std::vector<float> byClass(alphas.data(), alphas.data() + alphas.size());
    std::vector<int> offsets(features.rows());
    for (int image = 0; image < features.rows(); ++image)
        offsets[image] = image * columnsPerTask;
    Matrix weights(int(alphas.cols()), features.cols());
    parallelFor(divideUp(features.cols(), columnsPerTask), job, [&](int task) {
        const int first = task * columnsPerTask;
        const int width = std::min(columnsPerTask, features.stride() - first);
        Buffer<float> columns(size_t(features.rows()) * columnsPerTask);
        for (int image = 0; image < features.rows(); ++image)
            std::copy_n(features[image].data() + first, width, &columns[offsets[image]]);
        kernels::weightedSums(columns.data(), offsets, byClass, width, {weights[0].data() + first, weights.stride()});
    });
    return weights;
}

/// For few images: w = sum of alpha_i x_i, and the problem sees only the images' products with each other.
LinearFit overImages(const Matrix& features, const MatrixXd& targets, const ClassifierSettings& settings,
                     const Job& job)
{
    const int count = features.rows();
    std::vector<double> products = rowProducts(features, features, job);
    for (double& product : products)
        product += biasFeature * biasFeature;
    const Eigen::Map<MatrixXd> gram = withRidge(products, count, settings.cost);
    MatrixXd alphas(count, targets.cols());
    if (settings.kind == ClassifierKind::Svm) {
        std::atomic<int> done = 0;
        parallelFor(int(targets.cols()), job, [&](int label) {
            alphas.col(label) = svmAlphas(gram, targets.col(label));
            job.report(++done, int(targets.cols()));
        });
    } else {
        alphas = solved(gram, targets);
    }
    LinearFit fit{weightsFrom(alphas, features, job), {}};
    for (int label = 0; label < targets.cols(); ++label)
        fit.biases.push_back(float(biasFeature * biasFeature * alphas.col(label).sum()));
    return fit;
}

MatrixXd overFeatures(const Matrix& byFeature, const MatrixXd& targets, const ClassifierSettings& settings,
                      const Job& job)
{
    const int width = byFeature.rows();
    if (settings.kind == ClassifierKind::Svm)
        return solveSvms(byFeature, targets, settings.cost, job);
    std::vector<double> products = rowProducts(byFeature, byFeature, job);
    const std::vector<double> sums = rowProducts(transposedFloats(targets), byFeature, job);
    return solved(withRidge(products, width, settings.cost),
                  Eigen::Map<const MatrixXd>(sums.data(), width, targets.cols()));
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
    // Ridge solves for all images at once, and the SVM only for a few. Its limit is the memory of their products.
    const int imagesPerFeature = settings.kind == ClassifierKind::Svm ? 4 : 1;
    if (features.rows() <= std::min(imagesPerFeature * features.cols(), limits::classifierSide))
        return overImages(features, targets, settings, job);
    const MatrixXd solution = overFeatures(byFeatureWithBias(features), targets, settings, job);
    LinearFit fit{transposedFloats(solution.topRows(features.cols())), {}};
    for (int label = 0; label < classCount; ++label)
        fit.biases.push_back(float(biasFeature * solution(features.cols(), label)));
    return fit;
}

} // namespace hmax
