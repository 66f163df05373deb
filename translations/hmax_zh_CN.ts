<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-translated. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
<name>hmax</name>
<message><source>Menus</source><translation>菜单</translation></message>
<message><source>&amp;File</source><translation>文件(&amp;F)</translation></message>
<message><source>Open</source><translation>打开</translation></message>
<message><source>Open a &amp;Folder…</source><translation>打开文件夹(&amp;F)…</translation></message>
<message><source>Ctrl+Shift+O</source><translation>Ctrl+Shift+O</translation></message>
<message><source>Open a Folder of Images</source><translation>打开图像文件夹</translation></message>
<message><source>&amp;Paste</source><translation>粘贴(&amp;P)</translation></message>
<message><source>&amp;Bundled Photographs</source><translation>内置照片(&amp;B)</translation></message>
<message><source>&amp;Recent</source><translation>最近打开(&amp;R)</translation></message>
<message><source>Order the Images by a &amp;List…</source><translation>按列表排列图像(&amp;L)…</translation></message>
<message><source>Open a Stimulus List</source><translation>打开刺激列表</translation></message>
<message><source>Lists (*.csv *.tsv *.txt)</source><translation>列表 (*.csv *.tsv *.txt)</translation></message>
<message><source>&amp;Save the Workspace</source><translation>保存工作区(&amp;S)</translation></message>
<message><source>Save the Workspace &amp;As…</source><translation>工作区另存为(&amp;A)…</translation></message>
<message><source>Ctrl+Shift+S</source><translation>Ctrl+Shift+S</translation></message>
<message><source>Open Se&amp;ttings…</source><translation>打开设置(&amp;T)…</translation></message>
<message><source>Open Settings</source><translation>打开设置</translation></message>
<message><source>Settings (*.json)</source><translation>设置 (*.json)</translation></message>
<message><source>opening settings</source><translation>打开设置</translation></message>
<message><source>&amp;Quit</source><translation>退出(&amp;Q)</translation></message>
<message><source>Ctrl+Q</source><translation>Ctrl+Q</translation></message>
<message><source>Ctrl+K</source><translation>Ctrl+K</translation></message>
<message><source>&amp;Freeze or Resume</source><translation>定格或继续(&amp;F)</translation></message>
<message><source>Ctrl+Space</source><translation>Ctrl+Space</translation></message>
<message><source>No camera found</source><translation>未找到摄像头</translation></message>
<message><source>&amp;Dictionary</source><translation>字典(&amp;D)</translation></message>
<message><source>&amp;Open a Model or Dictionary…</source><translation>打开模型或字典(&amp;O)…</translation></message>
<message><source>Open a Model</source><translation>打开模型</translation></message>
<message><source>MAT files (*.mat)</source><translation>MAT 文件 (*.mat)</translation></message>
<message><source>&amp;Learn from a Folder…</source><translation>从文件夹学习(&amp;L)…</translation></message>
<message><source>Learn from a Folder</source><translation>从文件夹学习</translation></message>
<message><source>&amp;Calibrate on a Folder…</source><translation>用文件夹校准(&amp;C)…</translation></message>
<message><source>Calibrate on a Folder</source><translation>用文件夹校准</translation></message>
<message><source>Use the &amp;Bundled Photographs</source><translation>使用内置照片(&amp;B)</translation></message>
<message><source>using the bundled photographs</source><translation>使用内置照片</translation></message>
<message><source>&amp;Dictionary: %1</source><translation>字典(&amp;D)：%1</translation></message>
<message><source>&amp;Compare A/B</source><translation>比较 A/B(&amp;C)</translation></message>
<message><source>&amp;Pin These Settings as A</source><translation>将当前设置固定为 A(&amp;P)</translation></message>
<message><source>Ctrl+P</source><translation>Ctrl+P</translation></message>
<message><source>pinning A</source><translation>固定 A</translation></message>
<message><source>S&amp;wap A and B</source><translation>交换 A 和 B(&amp;W)</translation></message>
<message><source>swapping A and B</source><translation>交换 A 和 B</translation></message>
<message><source>&amp;Stop Comparing</source><translation>停止比较(&amp;S)</translation></message>
<message><source>Ctrl+Shift+P</source><translation>Ctrl+Shift+P</translation></message>
<message><source>unpinning A</source><translation>取消固定 A</translation></message>
<message><source>This comparison starts from preset classic, since it does not go with your settings: %1</source><translation>此比较与当前设置不兼容，因此从预设 classic 开始：%1</translation></message>
<message><source>Ctrl+Shift+Z</source><translation>Ctrl+Shift+Z</translation></message>
<message><source>Ctrl+Y</source><translation>Ctrl+Y</translation></message>
<message><source>Sketch pad</source><translation>画板</translation></message>
<message><source>Ctrl+I</source><translation>Ctrl+I</translation></message>
<message><source>The clipboard holds no image and no file.</source><translation>剪贴板中没有图像或文件。</translation></message>
<message><source>&amp;Figure…</source><translation>图表(&amp;F)…</translation></message>
<message><source>Ctrl+E</source><translation>Ctrl+E</translation></message>
<message><source>&amp;Dissimilarities of the Open Images</source><translation>已打开图像的相异度(&amp;D)</translation></message>
<message><source>F&amp;eatures of the Open Images</source><translation>已打开图像的特征(&amp;E)</translation></message>
<message><source>%1…</source><translation>%1…</translation></message>
<message><source>&amp;Model…</source><translation>模型(&amp;M)…</translation></message>
<message><source>&amp;Settings…</source><translation>设置(&amp;S)…</translation></message>
<message><source>Hardware &amp;Timeline…</source><translation>硬件时间线(&amp;T)…</translation></message>
<message><source>&amp;ROMs and Test Vectors…</source><translation>ROM 和测试向量(&amp;R)…</translation></message>
<message><source>Record</source><translation>录制</translation></message>
<message><source>Video</source><translation>视频</translation></message>
<message><source>Record the &amp;Window…</source><translation>录制窗口(&amp;W)…</translation></message>
<message><source>Ctrl+R</source><translation>Ctrl+R</translation></message>
<message><source>Record the In&amp;variance Sweep…</source><translation>录制不变性扫描(&amp;V)…</translation></message>
<message><source>Stop &amp;Recording</source><translation>停止录制(&amp;R)</translation></message>
<message><source>Wrote %1.</source><translation>已写入 %1。</translation></message>
<message><source>Export a Table</source><translation>导出表格</translation></message>
<message><source>NumPy array</source><translation>NumPy 数组</translation></message>
<message><source>MAT file</source><translation>MAT 文件</translation></message>
<message><source>Table</source><translation>表格</translation></message>
<message><source>Export the Timeline</source><translation>导出时间线</translation></message>
<message><source>Value Change Dump</source><translation>VCD 波形</translation></message>
<message><source>Chrome trace</source><translation>Chrome 跟踪文件</translation></message>
<message><source>Choose a Folder for the ROMs and Test Vectors</source><translation>选择存放 ROM 和测试向量的文件夹</translation></message>
<message><source>Save the Model</source><translation>保存模型</translation></message>
<message><source>Save the Settings</source><translation>保存设置</translation></message>
<message><source>Settings</source><translation>设置</translation></message>
<message><source>&amp;Export</source><translation>导出(&amp;E)</translation></message>
<message><source>&amp;View</source><translation>视图(&amp;V)</translation></message>
<message><source>&amp;Lessons</source><translation>课程(&amp;L)</translation></message>
<message><source>Ctrl+%1</source><translation>Ctrl+%1</translation></message>
<message><source>&amp;Usual Layout</source><translation>默认布局(&amp;U)</translation></message>
<message><source>Ctrl+0</source><translation>Ctrl+0</translation></message>
<message><source>&amp;Dark</source><translation>深色(&amp;D)</translation></message>
<message><source>Ctrl+D</source><translation>Ctrl+D</translation></message>
<message><source>P&amp;resentation</source><translation>演示模式(&amp;R)</translation></message>
<message><source>F11</source><translation>F11</translation></message>
<message><source>&amp;Language</source><translation>语言(&amp;L)</translation></message>
<message><source>&amp;Shortcuts</source><translation>快捷键(&amp;S)</translation></message>
<message><source>F1</source><translation>F1</translation></message>
<message><source>As the System</source><translation>跟随系统</translation></message>
<message><source>Only images and files on this computer can be dropped here.</source><translation>只能将图像和本机文件拖放到此处。</translation></message>
<message><source>recording a sweep</source><translation>录制扫描</translation></message>
<message><source>opening</source><translation>打开</translation></message>
<message><source>%1 files of the workspace were left out. %2</source><translation>已略过工作区中的 %1 个文件。%2</translation></message>
<message><source>Save the Workspace</source><translation>保存工作区</translation></message>
<message><source>Workspace</source><translation>工作区</translation></message>
<message><source>Store the Frames?</source><translation>保存这些帧？</translation></message>
<message><source>Store %1 taught or camera frames in a folder beside the workspace? Otherwise they are left out.</source><translation>是否将 %1 个示教帧或摄像头帧保存到工作区旁的文件夹中？否则将略过这些帧。</translation></message>
<message><source>Unsaved Work</source><translation>未保存的工作</translation></message>
<message><source>The taught classes or the model are in no file yet. Save them in a workspace?</source><translation>示教的类别或模型尚未存入文件。是否保存到工作区？</translation></message>
<message><source>cancelling</source><translation>取消</translation></message>
<message><source>Another task is still running. Wait for it, or cancel it.</source><translation>另一项任务仍在运行。请等待其完成，或将其取消。</translation></message>
<message><source>the taught classes</source><translation>示教的类别</translation></message>
<message><source>Up to %1 frames can be taught. For more, save them in one folder a class.</source><translation>最多可示教 %1 帧。如需更多，请按每类一个文件夹保存。</translation></message>
<message><source>loading a design</source><translation>载入设计</translation></message>
<message><source>There are no classes yet. Choose a folder of classes, or teach some.</source><translation>尚无类别。请选择类别文件夹，或示教几个类别。</translation></message>
<message><source>training</source><translation>训练</translation></message>
<message><source>The first %1 of %2 images are used.</source><translation>使用 %2 幅图像中的前 %1 幅。</translation></message>
<message><source>Live source</source><translation>实时源</translation></message>
<message><source>Read a GStreamer pipeline that ends in appsink, as a camera.</source><translation>将以 appsink 结尾的 GStreamer 管道作为摄像头读取。</translation></message>
<message><source>%1 G</source><translation>%1 G</translation></message>
<message><source>%1 M</source><translation>%1 M</translation></message>
<message><source>%1 k</source><translation>%1 k</translation></message>
<message><source>A and B have the same settings. Change one in the form to make B differ.</source><translation>A 和 B 的设置相同。请在设置面板中修改一项，使 B 有所不同。</translation></message>
<message><source>A: %1   ·   B: %2</source><translation>A：%1   ·   B：%2</translation></message>
<message><source>as pinned</source><translation>固定的设置</translation></message>
<message><source>as in the form</source><translation>当前设置</translation></message>
<message><source>For the accuracy of A and B, press Train in Recognition.</source><translation>要查看 A 和 B 的准确率，请在“识别”中按“训练”。</translation></message>
<message><source>S2</source><translation>S2</translation></message>
<message><source>A and B have no prototype size in common.</source><translation>A 和 B 没有相同的原型尺寸。</translation></message>
<message><source>RMS error</source><translation>RMS 误差</translation></message>
<message><source>ms, A / B</source><translation>ms，A / B</translation></message>
<message><source>operations, A / B</source><translation>运算量，A / B</translation></message>
<message><source>Input</source><translation>输入</translation></message>
<message><source>S1</source><translation>S1</translation></message>
<message><source>C1</source><translation>C1</translation></message>
<message><source>C2</source><translation>C2</translation></message>
<message><source>Whole layers</source><translation>整层</translation></message>
<message><source>measured</source><translation>实测</translation></message>
<message><source>%1 of %2 winners moved</source><translation>%2 个胜出位置中 %1 个移动</translation></message>
<message><source>%1 shown</source><translation>显示 %1 个</translation></message>
<message><source>B: %1</source><translation>B：%1</translation></message>
<message><source>A</source><translation>A</translation></message>
<message><source>B</source><translation>B</translation></message>
<message><source>A | B</source><translation>A | B</translation></message>
<message><source>B − A: %1</source><translation>B − A：%1</translation></message>
<message><source>B − A</source><translation>B − A</translation></message>
<message><source>Nothing to compare yet</source><translation>尚无可比较的内容</translation></message>
<message><source>Pixels</source><translation>像素</translation></message>
<message><source>Coefficients</source><translation>系数</translation></message>
<message><source>First pass</source><translation>第一遍</translation></message>
<message><source>Prototypes</source><translation>原型</translation></message>
<message><source>S2 sums</source><translation>S2 累加和</translation></message>
<message><source>bits</source><translation>位</translation></message>
<message><source>width</source><translation>位宽</translation></message>
<message><source>worst</source><translation>最坏</translation></message>
<message><source>seen</source><translation>实测</translation></message>
<message><source>overflows</source><translation>溢出次数</translation></message>
<message><source>Signals</source><translation>信号</translation></message>
<message><source>worst case modelled, the rest measured</source><translation>最坏情况为模型估算，其余为实测</translation></message>
<message><source>shaded: what fits</source><translation>阴影：可容纳范围</translation></message>
<message><source>bits needed</source><translation>所需位数</translation></message>
<message><source>No overflow</source><translation>无溢出</translation></message>
<message><source>The datapath is in floating point</source><translation>数据通路使用浮点数</translation></message>
<message><source>Choose preset fpga, or turn on Integers in the settings, to see each signal's bits.</source><translation>选择预设 fpga，或在设置中开启“整数”，即可查看各信号的位数。</translation></message>
<message><source>Prototypes %1 to %2 of %3</source><translation>原型 %1 至 %2，共 %3 个</translation></message>
<message><source>with source and distance</source><translation>附来源和距离</translation></message>
<message><source>Best match of #%1</source><translation>#%1 的最佳匹配</translation></message>
<message><source>drag a box for a new one</source><translation>拖动框选以新建</translation></message>
<message><source>frame (0 is the latest)</source><translation>帧（相对最新帧）</translation></message>
<message><source>distance</source><translation>距离</translation></message>
<message><source>Its best images</source><translation>最匹配的图像</translation></message>
<message><source>of %1 open</source><translation>共打开 %1 幅</translation></message>
<message><source>1 − correlation</source><translation>1 − 相关系数</translation></message>
<message><source>The pair: %1 at %2</source><translation>图像对：%2 层为 %1</translation></message>
<message><source>boxed where it fits better</source><translation>匹配更好处加框</translation></message>
<message><source>Rank correlation of A's and B's dissimilarities: %1</source><translation>A 与 B 相异度的秩相关：%1</translation></message>
<message><source>Dissimilarity of the open images</source><translation>已打开图像的相异度</translation></message>
<message><source>Bank</source><translation>滤波器组</translation></message>
<message><source>range per map</source><translation>各图独立色阶</translation></message>
<message><source>Exact kernel</source><translation>精确核</translation></message>
<message><source>exact</source><translation>精确</translation></message>
<message><source>Exact kernel less rank %1</source><translation>精确核减去秩 %1 近似</translation></message>
<message><source>rest</source><translation>残差</translation></message>
<message><source>Term %1</source><translation>第 %1 项</translation></message>
<message><source>term %1</source><translation>第 %1 项</translation></message>
<message><source>Rank %1</source><translation>秩 %1</translation></message>
<message><source>rank %1</source><translation>秩 %1</translation></message>
<message><source>SVD</source><translation>SVD</translation></message>
<message><source>rest %1%</source><translation>残差 %1%</translation></message>
<message><source>term</source><translation>项</translation></message>
<message><source>Singular values</source><translation>奇异值</translation></message>
<message><source>error · multiplies a pixel · ms</source><translation>误差 · 每像素乘法数 · ms</translation></message>
<message><source>In space</source><translation>空域</translation></message>
<message><source>In frequency</source><translation>频域</translation></message>
<message><source>±%1 cycles a pixel</source><translation>±%1 周期/像素</translation></message>
<message><source>time measured for each filter alone, on %1 × %1 pixels</source><translation>各滤波器在 %1 × %1 像素上单独计时</translation></message>
<message><source>Error and cost</source><translation>误差与开销</translation></message>
<message><source>column</source><translation>列</translation></message>
<message><source>row</source><translation>行</translation></message>
<message><source>Separable factors</source><translation>可分离因子</translation></message>
<message><source>real solid, imaginary dashed</source><translation>实线为实部，虚线为虚部</translation></message>
<message><source>Box derivative</source><translation>盒式导数</translation></message>
<message><source>8 corners at any size</source><translation>任意尺寸均为 8 个角点</translation></message>
<message><source>loading into the FIFO</source><translation>正在载入 FIFO</translation></message>
<message><source>overhead (fitted)</source><translation>额外开销（拟合）</translation></message>
<message><source>first pass of size %1</source><translation>尺寸 %1 的第一遍</translation></message>
<message><source>second pass of size %1</source><translation>尺寸 %1 的第二遍</translation></message>
<message><source>stalled until S2 has read band %1</source><translation>停顿，等待 S2 读完尺度带 %1</translation></message>
<message><source>pooling into band %1</source><translation>正在池化到尺度带 %1</translation></message>
<message><source>matching %1 × %1 prototypes in band %2</source><translation>正在尺度带 %2 中匹配 %1 × %1 原型</translation></message>
<message><source>keeping the least distances of band %1</source><translation>正在保留尺度带 %1 的最小距离</translation></message>
<message><source>being written by C1</source><translation>C1 正在写入</translation></message>
<message><source>full, waiting for S2</source><translation>已满，等待 S2</translation></message>
<message><source>being read by S2</source><translation>S2 正在读取</translation></message>
<message><source>Band %1</source><translation>尺度带 %1</translation></message>
<message><source>stall</source><translation>停顿</translation></message>
<message><source>write</source><translation>写</translation></message>
<message><source>full</source><translation>满</translation></message>
<message><source>read</source><translation>读</translation></message>
<message><source>%1, image %2: %3 · cycles %4 to %5 (%6)</source><translation>%1，图像 %2：%3 · 周期 %4 至 %5（%6）</translation></message>
<message><source>FIFO</source><translation>FIFO</translation></message>
<message><source>Band memories</source><translation>尺度带存储器</translation></message>
<message><source>images a second</source><translation>图像/秒</translation></message>
<message><source>latency, ms</source><translation>延迟，ms</translation></message>
<message><source>bottleneck</source><translation>瓶颈</translation></message>
<message><source>%1 too large</source><translation>%1 过大</translation></message>
<message><source>cycles, coloured by image</source><translation>周期，按图像着色</translation></message>
<message><source>milliseconds, coloured by image</source><translation>毫秒，按图像着色</translation></message>
<message><source>%1 × %1 pixels at %2 MHz</source><translation>%1 × %1 像素，%2 MHz</translation></message>
<message><source>Modelled pipeline</source><translation>流水线模型</translation></message>
<message><source>Performance</source><translation>性能</translation></message>
<message><source>published: preset fpga</source><translation>文献值：预设 fpga</translation></message>
<message><source>Where the cycles go</source><translation>周期分配</translation></message>
<message><source>modelled</source><translation>模型估算</translation></message>
<message><source>Resources</source><translation>资源</translation></message>
<message><source>This cannot be built</source><translation>此设计无法实现</translation></message>
<message><source>Band</source><translation>尺度带</translation></message>
<message><source>published</source><translation>文献值</translation></message>
<message><source>Images a second</source><translation>图像/秒</translation></message>
<message><source>Period, cycles</source><translation>间隔，周期</translation></message>
<message><source>Latency, ms</source><translation>延迟，ms</translation></message>
<message><source>Bottleneck</source><translation>瓶颈</translation></message>
<message><source>cycles</source><translation>周期</translation></message>
<message><source>share</source><translation>占比</translation></message>
<message><source>S1 filters</source><translation>S1 滤波</translation></message>
<message><source>S1 overhead (fitted)</source><translation>S1 额外开销（拟合）</translation></message>
<message><source>S1 waits for memory</source><translation>S1 等待存储器</translation></message>
<message><source>S1 waits for a frame</source><translation>S1 等待帧</translation></message>
<message><source>S2 matches</source><translation>S2 匹配</translation></message>
<message><source>S2 waits for a band</source><translation>S2 等待尺度带</translation></message>
<message><source>Frames dropped</source><translation>丢帧数</translation></message>
<message><source>device</source><translation>器件</translation></message>
<message><source>Prototypes, Mibit</source><translation>原型，Mibit</translation></message>
<message><source>Registers</source><translation>寄存器</translation></message>
<message><source>LUTs</source><translation>LUT</translation></message>
<message><source>Power, W</source><translation>功耗，W</translation></message>
<message><source>memory, Mibit</source><translation>存储器，Mibit</translation></message>
<message><source>period, 1000 cycles</source><translation>间隔，千周期</translation></message>
<message><source>Nothing to follow</source><translation>没有可追踪的内容</translation></message>
<message><source>This map is empty, or this prototype fits nowhere in the image.</source><translation>此响应图为空，或图像中没有位置容得下此原型。</translation></message>
<message><source>what the unit sees</source><translation>单元所见</translation></message>
<message><source>row %1, column %2</source><translation>第 %1 行，第 %2 列</translation></message>
<message><source>Σ g x = %1 and ‖x‖ = %2</source><translation>Σ g x = %1，‖x‖ = %2</translation></message>
<message><source>unknown</source><translation>未知</translation></message>
<message><source>Inhibition cuts at %1, which leaves %2.</source><translation>抑制阈值为 %1，抑制后为 %2。</translation></message>
<message><source>In integers it is %1.</source><translation>整数运算结果为 %1。</translation></message>
<message><source>window x</source><translation>窗口 x</translation></message>
<message><source>× kernel g</source><translation>× 核 g</translation></message>
<message><source>= products</source><translation>= 乘积</translation></message>
<message><source>power</source><translation>幂运算</translation></message>
<message><source>inhibition</source><translation>抑制</translation></message>
<message><source>rounding</source><translation>舍入</translation></message>
<message><source>quantization</source><translation>量化</translation></message>
<message><source>%1, after: %2</source><translation>%1，已经过：%2</translation></message>
<message><source>distance = 1 − that = %1</source><translation>距离 = 1 − 该值 = %1</translation></message>
<message><source>with what PCA lost, %1</source><translation>计入 PCA 损失后为 %1</translation></message>
<message><source>prototype p</source><translation>原型 p</translation></message>
<message><source>shift, pixels</source><translation>平移，像素</translation></message>
<message><source>size ×</source><translation>尺寸 ×</translation></message>
<message><source>rotation, °</source><translation>旋转，°</translation></message>
<message><source>contrast ×</source><translation>对比度 ×</translation></message>
<message><source>B solid, A dashed</source><translation>实线为 B，虚线为 A</translation></message>
<message><source>response</source><translation>响应</translation></message>
<message><source>Tuning of %1</source><translation>%1 的调谐曲线</translation></message>
<message><source>The unit</source><translation>所选单元</translation></message>
<message><source>click to move it</source><translation>点击以移动</translation></message>
<message><source>by pyramid level and angle</source><translation>按金字塔层级和角度</translation></message>
<message><source>by filter size and angle</source><translation>按滤波器尺寸和角度</translation></message>
<message><source>by band and angle</source><translation>按尺度带和角度</translation></message>
<message><source>selected and best prototypes</source><translation>所选原型和最佳原型</translation></message>
<message><source>distance ÷ each map's largest</source><translation>距离 ÷ 各图最大值</translation></message>
<message><source>prototype</source><translation>原型</translation></message>
<message><source>the first of %1 regions</source><translation>%1 个区域中的第一个</translation></message>
<message><source>%1 fit nowhere</source><translation>%1 个无处容纳</translation></message>
<message><source>%1: K = %2, %3%</source><translation>%1：K = %2，%3%</translation></message>
<message><source>level %1</source><translation>层级 %1</translation></message>
<message><source>level</source><translation>层级</translation></message>
<message><source>similarity</source><translation>相似度</translation></message>
<message><source>ln distance</source><translation>ln 距离</translation></message>
<message><source>preset %1</source><translation>预设 %1</translation></message>
<message><source>Prototype %1, %2 × %2</source><translation>原型 %1，%2 × %2</translation></message>
<message><source>least distance %1, in band %2</source><translation>最小距离 %1，位于尺度带 %2</translation></message>
<message><source>fits nowhere in this image</source><translation>此图像中无处容纳</translation></message>
<message><source>cut from %1</source><translation>截取自 %1</translation></message>
<message><source>This is being computed. If you cancelled it, press Run.</source><translation>正在计算。如已取消，请按“运行”。</translation></message>
<message><source>calibration</source><translation>校准</translation></message>
<message><source>this image</source><translation>当前图像</translation></message>
<message><source>levels solid, thresholds dashed</source><translation>实线为量化级，虚线为阈值</translation></message>
<message><source>Quantized</source><translation>量化后</translation></message>
<message><source>Preview</source><translation>预览</translation></message>
<message><source>RMS error %1</source><translation>RMS 误差 %1</translation></message>
<message><source>before</source><translation>量化前</translation></message>
<message><source>%1 levels</source><translation>%1 级</translation></message>
<message><source>Calibration</source><translation>校准</translation></message>
<message><source>bands across, angles down</source><translation>横向为尺度带，纵向为角度</translation></message>
<message><source>Iteration %1 of %2</source><translation>迭代 %1 / %2</translation></message>
<message><source>levels</source><translation>级数</translation></message>
<message><source>Lloyd-Max</source><translation>Lloyd-Max</translation></message>
<message><source>uniform</source><translation>均匀</translation></message>
<message><source>Error against levels</source><translation>误差随级数的变化</translation></message>
<message><source>This prototype has no value on any calibration image.</source><translation>此原型在所有校准图像上都没有值。</translation></message>
<message><source>log-normal</source><translation>对数正态</translation></message>
<message><source>density</source><translation>密度</translation></message>
<message><source>%1 images</source><translation>%1 幅图像</translation></message>
<message><source>%1 bins dashed, this image solid</source><translation>虚线为 %1 个区间，实线为当前图像</translation></message>
<message><source>class</source><translation>类别</translation></message>
<message><source>Classes</source><translation>类别</translation></message>
<message><source>press Train</source><translation>请按“训练”</translation></message>
<message><source>score</source><translation>得分</translation></message>
<message><source>Not retrained</source><translation>未重新训练</translation></message>
<message><source>boxed: the strongest evidence</source><translation>框内：最强证据</translation></message>
<message><source>Percent of the true class that got the other label</source><translation>前者被判为后者的百分比</translation></message>
<message><source>Confusion, %</source><translation>混淆矩阵，%</translation></message>
<message><source>true class down</source><translation>纵向为真实类别</translation></message>
<message><source>%1 → %2</source><translation>%1 → %2</translation></message>
<message><source>%1 trials</source><translation>%1 次试验</translation></message>
<message><source>Accuracy %1, %2</source><translation>准确率 %1，%2</translation></message>
<message><source>Sweep</source><translation>扫描</translation></message>
<message><source>Pareto front</source><translation>帕累托前沿</translation></message>
<message><source>None of these designs can be built</source><translation>这些设计均无法实现</translation></message>
<message><source>exceeds the device</source><translation>超出器件容量</translation></message>
<message><source>loaded</source><translation>已载入</translation></message>
<message><source>C2 error against cost</source><translation>C2 误差与开销</translation></message>
<message><source>click to load</source><translation>点击以载入</translation></message>
<message><source>error measured on %1 images, cost modelled</source><translation>误差在 %1 幅图像上实测，开销为模型估算</translation></message>
<message><source>One image on its way through the model. S1 filters it: |Σ g x| ÷ ‖x‖ for each Gabor filter g. C1 takes the maximum of S1 over nearby positions and two sizes. S2 is the distance Σ (x − p)² from C1 to each prototype p. C2 keeps each prototype's least distance, wherever it was found.</source><translation>一幅图像通过模型的全过程。S1 对其滤波：对每个 Gabor 滤波器 g 计算 |Σ g x| ÷ ‖x‖。C1 取 S1 在邻近位置和两种尺寸上的最大值。S2 是 C1 到每个原型 p 的距离 Σ (x − p)²。C2 保留每个原型的最小距离，不论它出现在何处。</translation></message>
<message><source>Compare</source><translation>比较</translation></message>
<message><source>Dictionary</source><translation>字典</translation></message>
<message><source>Invariance</source><translation>不变性</translation></message>
<message><source>Recognition</source><translation>识别</translation></message>
<message><source>Filters</source><translation>滤波器</translation></message>
<message><source>S1's Gabor filters: g = exp(−(u² + γ²v²) ÷ 2σ²) cos(2πu ÷ λ), with u across the bars and v along them. The SVD writes a filter as a sum of terms column × row. Keeping K of them costs 2Kn multiplies a pixel in place of n².</source><translation>S1 的 Gabor 滤波器：g = exp(−(u² + γ²v²) ÷ 2σ²) cos(2πu ÷ λ)，其中 u 垂直于条纹，v 沿条纹方向。SVD 将滤波器写成若干“列 × 行”项之和。保留其中 K 项时，每像素只需 2Kn 次乘法，而不是 n² 次。</translation></message>
<message><source>Quantization</source><translation>量化</translation></message>
<message><source>How often each C1 value occurs in the calibration images. Lloyd-Max makes the mean of (x − level)² least: it moves each level to the mean of its values, and each threshold halfway between two levels, until nothing moves.</source><translation>各 C1 值在校准图像中出现的频率。Lloyd-Max 使 (x − 量化级)² 的均值最小：它把每个量化级移到所含各值的均值处，把每个阈值移到相邻两级的中点，直到不再变化。</translation></message>
<message><source>Hardware</source><translation>硬件</translation></message>
<message><source>A model of the FPGA pipeline. S1 takes 2 × pixels × sizes cycles an image, and S2 takes Σ (m − n + 1)² n² × 2 over bands of side m and prototypes of side n. Each band has one memory, so S1 must wait until S2 has read it. A click sets a cursor, and a right click a second one.</source><translation>FPGA 流水线的模型。S1 处理每幅图像需 2 × 像素数 × 尺寸数 个周期，S2 需 Σ (m − n + 1)² n² × 2 个周期，求和遍及边长为 m 的尺度带和边长为 n 的原型。每个尺度带只有一个存储器，因此 S1 必须等 S2 读完。单击可设置一个游标，右击可设置第二个。</translation></message>
<message><source>Inspector</source><translation>检视器</translation></message>
<message><source>The arithmetic of the unit that you clicked, and of the units below that drive it most. S1 = |Σ g x| ÷ ‖x‖, C1 = max S1, S2 = Σ (x − p)², C2 = min S2. Point at a cell to read its number.</source><translation>所点击单元的计算过程，以及下层对其贡献最大的单元的计算过程。S1 = |Σ g x| ÷ ‖x‖，C1 = max S1，S2 = Σ (x − p)²，C2 = min S2。将指针移到格子上可查看数值。</translation></message>
<message><source>One matrix</source><translation>单个矩阵</translation></message>
<message><source>Datapath</source><translation>数据通路</translation></message>
<message><source>Overview</source><translation>概览</translation></message>
<message><source>There is no view “%1”. The views are: %2.</source><translation>没有视图“%1”。可用视图：%2。</translation></message>
<message><source>It is not a folder. Recognition needs one folder of images a class.</source><translation>这不是文件夹。识别需要每类图像各占一个文件夹。</translation></message>
<message><source>It is in no class's folder.</source><translation>它不在任何类别的文件夹中。</translation></message>
<message><source>Its “%1” has a value that cannot be used.</source><translation>其中“%1”的值无法使用。</translation></message>
<message><source>It is not a workspace or a recipe of HMAX Explorer.</source><translation>这不是 HMAX Explorer 的工作区或配方。</translation></message>
<message><source>It has format version %1, from a newer HMAX Explorer; this one reads up to %2.</source><translation>其格式版本为 %1，来自较新的 HMAX Explorer；本程序最高可读取版本 %2。</translation></message>
<message><source>Its “%1” differs from that of %2.</source><translation>其“%1”与 %2 的不同。</translation></message>
<message><source>It is cut from another list of images, or into another number of shards, than %1.</source><translation>与 %1 相比，它来自不同的图像列表，或分片总数不同。</translation></message>
<message><source>Shard %1 is given twice.</source><translation>分片 %1 指定了两次。</translation></message>
<message><source>Shard %1 of %2 is missing.</source><translation>缺少分片 %1（共 %2 个）。</translation></message>
<message><source>--shard cannot be “%1”. It takes K/N, with K from 1 to N.</source><translation>--shard 不能为“%1”。格式应为 K/N，K 取 1 至 N。</translation></message>
<message><source>Its columns differ from those of the shards before it.</source><translation>它的列与之前各分片的列不同。</translation></message>
<message><source>Its maps have another shape than the first image's. Use input.resize=square to make them equal.</source><translation>其响应图的形状与第一幅图像的不同。请用 input.resize=square 使其一致。</translation></message>
<message><source>It cannot be written: %1.</source><translation>无法写入：%1。</translation></message>
<message><source>%1: %2</source><translation>%1：%2</translation></message>
<message><source>It cannot be read: %1.</source><translation>无法读取：%1。</translation></message>
<message><source>It has %1 bytes; the limit is %2.</source><translation>其大小为 %1 字节；上限为 %2。</translation></message>
<message><source>The name “%1” must end in one of: .%2</source><translation>名称“%1”必须以下列之一结尾：.%2</translation></message>
<message><source>After word %1 it holds “%2”, which is not a number in base %3.</source><translation>第 %1 个字之后的“%2”不是 %3 进制数。</translation></message>
<message><source>%1, row %2, column %3</source><translation>%1，第 %2 行，第 %3 列</translation></message>
<message><source>past the end</source><translation>超出末尾</translation></message>
<message><source>It is not a vector that hmax hardware wrote. That file comes first, and the dump second.</source><translation>这不是 hmax hardware 写出的向量。应先给出向量文件，再给出转储文件。</translation></message>
<message><source>nothing</source><translation>空</translation></message>
<message><source>an undefined value</source><translation>未定义值</translation></message>
<message><source>It is a folder, not an image.</source><translation>这是文件夹，不是图像。</translation></message>
<message><source>There is no such file.</source><translation>文件不存在。</translation></message>
<message><source>You have no permission to read it.</source><translation>没有读取权限。</translation></message>
<message><source>The file is empty.</source><translation>文件为空。</translation></message>
<message><source>It is not an image in a format that can be read, such as PNG, JPEG, TIFF, WebP or BMP.</source><translation>这不是可读取格式（如 PNG、JPEG、TIFF、WebP 或 BMP）的图像。</translation></message>
<message><source>The %1 data is damaged or cut short.</source><translation>%1 数据已损坏或不完整。</translation></message>
<message><source>It links back to a folder that holds it.</source><translation>它链接回了包含它的文件夹。</translation></message>
<message><source>Folders may be nested up to %1 deep.</source><translation>文件夹最多可嵌套 %1 层。</translation></message>
<message><source>It is not an image.</source><translation>这不是图像。</translation></message>
<message><source>There is no such file or folder.</source><translation>文件或文件夹不存在。</translation></message>
<message><source>It holds no images.</source><translation>其中没有图像。</translation></message>
<message><source>%1 files were left out. The first is %2: %3</source><translation>已略过 %1 个文件。第一个是 %2：%3</translation></message>
<message><source>Its variable %1 is damaged, cut short or of the wrong kind.</source><translation>其变量 %1 已损坏、不完整或类型不对。</translation></message>
<message><source>Its variable %1 claims %2 values; the limit is %3.</source><translation>其变量 %1 声明有 %2 个值；上限为 %3。</translation></message>
<message><source>It is not a MAT file of version 5 to 7.3, or it is cut short. In Octave, save with -v7.</source><translation>这不是 5 至 7.3 版的 MAT 文件，或文件不完整。在 Octave 中请用 -v7 保存。</translation></message>
<message><source>It cannot be written: the disk may be full.</source><translation>无法写入：磁盘可能已满。</translation></message>
<message><source>Its variable %1 does not agree with the rest of the file.</source><translation>其变量 %1 与文件的其余部分不一致。</translation></message>
<message><source>Its prototypes must be the columns of a matrix, or an array laid out (y, x, orientation, prototype).</source><translation>其原型必须是矩阵的各列，或按（y, x, 方向, 原型）排列的数组。</translation></message>
<message><source>Its prototypes hold values that are not numbers, or far too large for C1.</source><translation>其原型含有非数值，或远超 C1 范围的值。</translation></message>
<message><source>It has no variable cPatches or patches. It is not a dictionary, or it is cut short.</source><translation>其中没有变量 cPatches 或 patches。这不是字典，或文件不完整。</translation></message>
<message><source>It holds %1 prototypes; from 1 to %2 are accepted.</source><translation>其中有 %1 个原型；允许 1 至 %2 个。</translation></message>
<message><source>It is not a .npy file of the %1 × %2 values that its manifest lists.</source><translation>这不是其清单所列的含 %1 × %2 个值的 .npy 文件。</translation></message>
<message><source>It was made from a frame or a model that was in no file, so it cannot be made again.</source><translation>生成它所用的帧或模型未存入文件，因此无法重新生成。</translation></message>
<message><source>The file %1 that it was made from is missing. Put it beside the figure.</source><translation>缺少生成它所用的文件 %1。请将该文件放在图表旁。</translation></message>
<message><source>The file %1 has changed since the figure was made.</source><translation>文件 %1 在图表生成后已被更改。</translation></message>
<message><source>The settings have format version %1, from a newer HMAX Explorer; this one reads up to %2.</source><translation>设置的格式版本为 %1，来自较新的 HMAX Explorer；本程序最高可读取版本 %2。</translation></message>
<message><source>It is not valid JSON: %1, at line %2.</source><translation>不是有效的 JSON：%1，位于第 %2 行。</translation></message>
<message><source>It must hold one JSON object, such as {"s1.method": "svd"}.</source><translation>其中必须是一个 JSON 对象，例如 {"s1.method": "svd"}。</translation></message>
<message><source>Several of its columns name images. Keep only the one that gives the order.</source><translation>有多列含有图像名称。请只保留给出顺序的那一列。</translation></message>
<message><source>Line %1, “%2”, is taken for a heading.</source><translation>第 %1 行“%2”被视为标题。</translation></message>
<message><source>Line %1 names “%2”, which could be %3 or %4.</source><translation>第 %1 行的“%2”既可能是 %3，也可能是 %4。</translation></message>
<message><source>Line %1, “%2”, is not in UTF-8. Save the list as “CSV UTF-8”.</source><translation>第 %1 行“%2”不是 UTF-8 编码。请将列表保存为“CSV UTF-8”。</translation></message>
<message><source>Line %1 names “%2”, which is not among the images.</source><translation>第 %1 行的“%2”不在这些图像之中。</translation></message>
<message><source>It is not in the list.</source><translation>它不在列表中。</translation></message>
<message><source>The H.264 encoder cannot be started.</source><translation>无法启动 H.264 编码器。</translation></message>
<message><source>%1 is missing.</source><translation>缺少 %1。</translation></message>
<message><source>Dismiss</source><translation>关闭</translation></message>
<message><source>Writing…</source><translation>正在写入…</translation></message>
<message><source>Keys</source><translation>按键</translation></message>
<message><source>Action</source><translation>操作</translation></message>
<message><source>Shortcuts</source><translation>快捷键</translation></message>
<message><source>Arrows</source><translation>方向键</translation></message>
<message><source>Select the next map or prototype</source><translation>选择下一个响应图或原型</translation></message>
<message><source>Wheel, W, S, +, −</source><translation>滚轮、W、S、+、−</translation></message>
<message><source>Zoom the maps or the timeline</source><translation>缩放响应图或时间线</translation></message>
<message><source>Drag, A, D, Shift+arrows</source><translation>拖动、A、D、Shift+方向键</translation></message>
<message><source>Pan</source><translation>平移</translation></message>
<message><source>Click, right click</source><translation>单击、右击</translation></message>
<message><source>Set the timeline's two cursors</source><translation>设置时间线的两个游标</translation></message>
<message><source>Hold F</source><translation>按住 F</translation></message>
<message><source>Show A in place of B</source><translation>显示 A 以代替 B</translation></message>
<message><source>Space</source><translation>空格</translation></message>
<message><source>Play, pause or freeze</source><translation>播放、暂停或定格</translation></message>
<message><source>Page Down, Page Up</source><translation>Page Down、Page Up</translation></message>
<message><source>Step through a lesson</source><translation>逐步浏览课程</translation></message>
<message><source>Export a Figure</source><translation>导出图表</translation></message>
<message><source>Save the &amp;Numbers…</source><translation>保存数据(&amp;N)…</translation></message>
<message><source>&amp;Copy</source><translation>复制(&amp;C)</translation></message>
<message><source>&amp;Save…</source><translation>保存(&amp;S)…</translation></message>
<message><source>One column</source><translation>单栏</translation></message>
<message><source>Two columns</source><translation>双栏</translation></message>
<message><source>Slide</source><translation>幻灯片</translation></message>
<message><source>Print, on white</source><translation>印刷，白底</translation></message>
<message><source>Dark</source><translation>深色</translation></message>
<message><source>Size</source><translation>尺寸</translation></message>
<message><source>Width, mm</source><translation>宽度，mm</translation></message>
<message><source>PNG dpi</source><translation>PNG dpi</translation></message>
<message><source>Text, pt</source><translation>字号，pt</translation></message>
<message><source>Theme</source><translation>主题</translation></message>
<message><source>Choose one or more panels.</source><translation>请选择至少一个面板。</translation></message>
<message><source>%1 × %2 mm</source><translation>%1 × %2 mm</translation></message>
<message><source>PNG image</source><translation>PNG 图像</translation></message>
<message><source>SVG drawing</source><translation>SVG 矢量图</translation></message>
<message><source>PDF document</source><translation>PDF 文档</translation></message>
<message><source>The figure is on the clipboard.</source><translation>图表已复制到剪贴板。</translation></message>
<message><source>The layer that is shown large</source><translation>放大显示的层</translation></message>
<message><source>Run</source><translation>运行</translation></message>
<message><source>Page</source><translation>页面</translation></message>
<message><source>Methods</source><translation>方法</translation></message>
<message><source>The rank of S1's filters; at the right end they are exact</source><translation>S1 滤波器的秩；最右端为精确滤波器</translation></message>
<message><source>the rank</source><translation>秩</translation></message>
<message><source>Fit</source><translation>拟合</translation></message>
<message><source>Step through the iterations of Lloyd-Max</source><translation>逐步查看 Lloyd-Max 的迭代</translation></message>
<message><source>Side by side</source><translation>并排</translation></message>
<message><source>Wipe</source><translation>卷帘</translation></message>
<message><source>Flick</source><translation>切换</translation></message>
<message><source>Hold for A (F)</source><translation>按住看 A (F)</translation></message>
<message><source>Timeline</source><translation>时间线</translation></message>
<message><source>The unit of time</source><translation>时间单位</translation></message>
<message><source>ms</source><translation>ms</translation></message>
<message><source>Play the timeline</source><translation>播放时间线</translation></message>
<message><source>A setting to sweep</source><translation>要扫描的设置</translation></message>
<message><source>None</source><translation>无</translation></message>
<message><source>The cost</source><translation>开销指标</translation></message>
<message><source>Cost</source><translation>开销</translation></message>
<message><source>Memory</source><translation>存储器</translation></message>
<message><source>Period</source><translation>间隔</translation></message>
<message><source>Narrowest…</source><translation>最窄…</translation></message>
<message><source>Narrowest Widths</source><translation>最窄位宽</translation></message>
<message><source>Move from the best-matching prototypes to the worst</source><translation>从最匹配的原型浏览到最不匹配的</translation></message>
<message><source>What is changed</source><translation>改变的量</translation></message>
<message><source>Shift</source><translation>平移</translation></message>
<message><source>Rotation</source><translation>旋转</translation></message>
<message><source>Contrast</source><translation>对比度</translation></message>
<message><source>C1 pools by</source><translation>C1 池化方式</translation></message>
<message><source>The layer of the unit</source><translation>单元所在的层</translation></message>
<message><source>Unit of</source><translation>单元所在层</translation></message>
<message><source>Folder of Classes…</source><translation>类别文件夹…</translation></message>
<message><source>Choose One Folder of Class Folders</source><translation>选择包含各类别子文件夹的文件夹</translation></message>
<message><source>class name</source><translation>类别名称</translation></message>
<message><source>The class to teach</source><translation>要示教的类别</translation></message>
<message><source>Hold to Teach</source><translation>按住示教</translation></message>
<message><source>Train</source><translation>训练</translation></message>
<message><source>Retrain B</source><translation>重新训练 B</translation></message>
<message><source>Forget</source><translation>清除</translation></message>
<message><source>Forget the %1 taught frames?</source><translation>清除已示教的 %1 帧？</translation></message>
<message><source>What am I looking at?</source><translation>这是什么？</translation></message>
<message><source>Export this panel as PNG, SVG or PDF</source><translation>将此面板导出为 PNG、SVG 或 PDF</translation></message>
<message><source>Fill the window, or go back</source><translation>铺满窗口或还原</translation></message>
<message><source>a new prototype</source><translation>新建原型</translation></message>
<message><source>the edited dictionary</source><translation>修改后的字典</translation></message>
<message><source>Back</source><translation>上一步</translation></message>
<message><source>Next</source><translation>下一步</translation></message>
<message><source>Close</source><translation>关闭</translation></message>
<message><source>Try:</source><translation>试一试：</translation></message>
<message><source>Finish</source><translation>完成</translation></message>
<message><source>ending the lesson</source><translation>结束课程</translation></message>
<message><source>All</source><translation>全部</translation></message>
<message><source>Show every setting</source><translation>显示所有设置</translation></message>
<message><source>Reset</source><translation>重置</translation></message>
<message><source>Go back to the preset</source><translation>恢复为预设</translation></message>
<message><source>Draw here. The right button rubs out.</source><translation>在此绘制。右键擦除。</translation></message>
<message><source>Source</source><translation>输入源</translation></message>
<message><source>One frame back</source><translation>后退一帧</translation></message>
<message><source>One frame on</source><translation>前进一帧</translation></message>
<message><source>Reconnect</source><translation>重新连接</translation></message>
<message><source>Try the source again</source><translation>重试输入源</translation></message>
<message><source>Gallery</source><translation>图库</translation></message>
<message><source>Position in the video</source><translation>视频中的位置</translation></message>
<message><source>Play</source><translation>播放</translation></message>
<message><source>Resume</source><translation>继续</translation></message>
<message><source>Pause</source><translation>暂停</translation></message>
<message><source>Freeze</source><translation>定格</translation></message>
<message><source>Progress</source><translation>进度</translation></message>
<message><source>Cancel</source><translation>取消</translation></message>
<message><source>%1 s left</source><translation>剩余 %1 秒</translation></message>
<message><source> · %1 frames a second</source><translation> · %1 帧/秒</translation></message>
<message><source>Stimulus</source><translation>刺激</translation></message>
<message><source>Sketch</source><translation>手绘</translation></message>
<message><source>Draw your own stimulus on a fresh pad</source><translation>在空白画板上自行绘制刺激</translation></message>
<message><source>Show the source as it is</source><translation>按原样显示输入源</translation></message>
<message><source>the stimulus</source><translation>刺激</translation></message>
<message><source>It is not a video that can be read, or it is damaged.</source><translation>这不是可读取的视频，或视频已损坏。</translation></message>
<message><source>opening a model</source><translation>打开模型</translation></message>
<message><source>Pasted image</source><translation>粘贴的图像</translation></message>
<message><source>Camera</source><translation>摄像头</translation></message>
<message><source>learning from a folder</source><translation>从文件夹学习</translation></message>
<message><source>calibrating on a folder</source><translation>用文件夹校准</translation></message>
<message><source>The camera stopped sending pictures. Check its cable, then reconnect.</source><translation>摄像头已停止发送画面。请检查线缆后重新连接。</translation></message>
<message><source>The video holds no frame that can be read.</source><translation>视频中没有可读取的帧。</translation></message>
<message><source>frame %1</source><translation>第 %1 帧</translation></message>
<message><source>The grids differ: B is read at the centres of A's cells, for the scales and angles that both have.</source><translation>网格不同：对两者共有的尺度和角度，在 A 的各细胞中心处读取 B。</translation></message>
<message><source>%1 images need %2 values each; the limit is %3 million in all. Use fewer images at a time, a smaller input.size or a later layer.</source><translation>%1 幅图像各需 %2 个值；总数上限为 %3 百万个。请减少每次的图像数、减小 input.size，或选用更靠后的层。</translation></message>
<message><source>No prototype fits the hardware's C1: at %1 × %1 pixels its largest band has a side of %2, and the smallest prototype %3. Raise input.size.</source><translation>硬件的 C1 容不下任何原型：在 %1 × %1 像素下，最大尺度带的边长为 %2，而最小原型的边长为 %3。请增大 input.size。</translation></message>
<message><source>“%1” gives no values to sweep. Write KEY=4,6,8 or KEY=FIRST:LAST:STEP.</source><translation>“%1”没有给出可扫描的值。请写成 KEY=4,6,8 或 KEY=FIRST:LAST:STEP。</translation></message>
<message><source>A sweep takes up to %1 designs.</source><translation>一次扫描最多包含 %1 个设计。</translation></message>
<message><source>This design needs sums of %1 bits, and the datapath is simulated exactly up to %2. Lower %3.</source><translation>此设计需要 %1 位的累加和，而数据通路最多只能精确仿真 %2 位。请减小 %3。</translation></message>
<message><source>ROMs and test vectors need datapath.integer=true, as in preset fpga.</source><translation>ROM 和测试向量需要 datapath.integer=true，如预设 fpga。</translation></message>
<message><source>This processor has no vector target “%1”. It has: %2.</source><translation>此处理器不支持向量目标“%1”。支持的有：%2。</translation></message>
<message><source>Scaled and padded, it would be %1 × %2 pixels; the limit is %3 megapixels.</source><translation>缩放并填充后将为 %1 × %2 像素；上限为 %3 百万像素。</translation></message>
<message><source>It is %1 × %2 pixels; each side must be at least %3.</source><translation>其尺寸为 %1 × %2 像素；每边至少须为 %3。</translation></message>
<message><source>It is %1 × %2 pixels; the limit is %3 megapixels.</source><translation>其尺寸为 %1 × %2 像素；上限为 %3 百万像素。</translation></message>
<message><source>At %1 × %2 pixels with %3 filters, S1 would pass its limit of %4 million values. Lower input.size, or choose another input.resize.</source><translation>在 %1 × %2 像素、%3 个滤波器下，S1 将超出 %4 百万个值的上限。请减小 input.size，或改用其他 input.resize。</translation></message>
<message><source>c2.limited needs to know where each prototype was cut, and this dictionary does not say.</source><translation>c2.limited 需要每个原型的截取位置，而此字典没有记录。</translation></message>
<message><source>The dictionary in %1 has %2 orientations, but s1.orientations is %3.</source><translation>%1 中的字典有 %2 个朝向，但 s1.orientations 为 %3。</translation></message>
<message><source>%1 has no effect on the dictionary in %2.</source><translation>%1 对 %2 中的字典不起作用。</translation></message>
<message><source>The dictionary in %1 is stale: it was learnt with %2.</source><translation>%1 中的字典已过时：学习时使用的是 %2。</translation></message>
<message><source>The dictionary in %1 may not fit: such files are learnt with %2.</source><translation>%1 中的字典可能不适用：此类文件学习时使用的是 %2。</translation></message>
<message><source>The classifier in %1 was trained with %2=%3, not %4.</source><translation>%1 中的分类器训练时使用的是 %2=%3，而不是 %4。</translation></message>
<message><source>The calibration in %1 is for other settings, so %2 are used.</source><translation>%1 中的校准针对的是其他设置，因此改用%2。</translation></message>
<message><source>The classifier's equations have no stable solution. Lower classifier.cost.</source><translation>分类器的方程没有稳定解。请减小 classifier.cost。</translation></message>
<message><source>There are %1 training images and %2 features; one of the two must be at most %3.</source><translation>有 %1 幅训练图像和 %2 个特征；两者之一必须不超过 %3。</translation></message>
<message><source>%1 holds no classes. It needs one folder of images a class.</source><translation>%1 中没有类别。每类图像须各占一个文件夹。</translation></message>
<message><source>There is only the class “%1”. Recognition needs at least two.</source><translation>只有“%1”一个类别。识别至少需要两个。</translation></message>
<message><source>The class “%1” has %2 usable images, and needs at least %3.</source><translation>类别“%1”有 %2 幅可用图像，至少需要 %3 幅。</translation></message>
<message><source>Integers</source><translation>整数</translation></message>
<message><source>Compute S1 to C2 in fixed point, bit for bit as hardware would.</source><translation>用定点数计算 S1 至 C2，与硬件逐位一致。</translation></message>
<message><source>Pixel bits</source><translation>像素位宽</translation></message>
<message><source>The width of a grey level.</source><translation>灰度值的位宽。</translation></message>
<message><source>Coefficient bits</source><translation>系数位宽</translation></message>
<message><source>The width of a filter tap, with its sign.</source><translation>滤波器抽头的位宽，含符号位。</translation></message>
<message><source>First-pass bits</source><translation>第一遍位宽</translation></message>
<message><source>The width of a result of the pass down the columns.</source><translation>沿列滤波所得结果的位宽。</translation></message>
<message><source>First-pass trim</source><translation>第一遍截位</translation></message>
<message><source>Top bits of the worst case that are given up for precision. Above 0 it can overflow.</source><translation>为提高精度而舍弃的最坏情况高位数。大于 0 时可能溢出。</translation></message>
<message><source>S1 bits</source><translation>S1 位宽</translation></message>
<message><source>The width of an S1 value.</source><translation>S1 值的位宽。</translation></message>
<message><source>S1 trim</source><translation>S1 截位</translation></message>
<message><source>S1, C1 and prototypes span 0 to 2^−trim. Above 0, S1 can overflow.</source><translation>S1、C1 和原型的范围为 0 至 2^−截位。大于 0 时 S1 可能溢出。</translation></message>
<message><source>C1 bits</source><translation>C1 位宽</translation></message>
<message><source>The width of a value in a band memory.</source><translation>尺度带存储器中数值的位宽。</translation></message>
<message><source>Prototype bits</source><translation>原型位宽</translation></message>
<message><source>The width of a value in the prototype memory.</source><translation>原型存储器中数值的位宽。</translation></message>
<message><source>C2 bits</source><translation>C2 位宽</translation></message>
<message><source>The width of a distance. With 0 it is as wide as the worst case needs.</source><translation>距离的位宽。为 0 时取最坏情况所需的位宽。</translation></message>
<message><source>Rounding</source><translation>舍入</translation></message>
<message><source>How low bits are dropped: half rounds up, or they are cut off.</source><translation>舍弃低位的方式：逢半进位，或直接截断。</translation></message>
<message><source>Nearest</source><translation>就近</translation></message>
<message><source>Truncate</source><translation>截断</translation></message>
<message><source>Overflow</source><translation>溢出</translation></message>
<message><source>What becomes of a value that is too large for its width.</source><translation>数值超出位宽时的处理方式。</translation></message>
<message><source>Saturate</source><translation>饱和</translation></message>
<message><source>Wrap</source><translation>回绕</translation></message>
<message><source>S1 units</source><translation>S1 单元数</translation></message>
<message><source>They share each pass over the image.</source><translation>各单元分担对图像的每一遍滤波。</translation></message>
<message><source>S2 units</source><translation>S2 单元数</translation></message>
<message><source>They share the positions of each band.</source><translation>各单元分担每个尺度带中的位置。</translation></message>
<message><source>Clock, MHz</source><translation>时钟，MHz</translation></message>
<message><source>One clock drives every stage.</source><translation>所有各级由同一时钟驱动。</translation></message>
<message><source>Lanes</source><translation>并行路数</translation></message>
<message><source>Prototypes that one S2 unit compares at once.</source><translation>一个 S2 单元同时比较的原型数。</translation></message>
<message><source>FIFO depth</source><translation>FIFO 深度</translation></message>
<message><source>Images that the input memory holds, with the one being filtered.</source><translation>输入存储器可容纳的图像数，含正在滤波的一幅。</translation></message>
<message><source>Arriving frames/s</source><translation>输入帧率</translation></message>
<message><source>A frame that finds no room is dropped. With 0, frames wait until there is room.</source><translation>没有空位时丢弃该帧。为 0 时，帧会等到有空位为止。</translation></message>
<message><source>Overhead, cycles</source><translation>额外开销，周期</translation></message>
<message><source>Added to S1 for each image. The default is fitted to the published 526,000 cycles.</source><translation>每幅图像计入 S1 的额外周期。默认值按文献中的 526,000 个周期拟合。</translation></message>
<message><source>Images shown</source><translation>显示图像数</translation></message>
<message><source>Frames on the timeline.</source><translation>时间线上的帧数。</translation></message>
<message><source>%1 cannot be “%2”. It takes a whole number: %3.</source><translation>%1 不能为“%2”。应为整数：%3。</translation></message>
<message><source>%1 cannot be “%2”. It takes up to 32 different whole numbers, each %3.</source><translation>%1 不能为“%2”。应为最多 32 个互不相同的整数，每个为 %3。</translation></message>
<message><source>%1 cannot be “%2”. It takes one of: %3.</source><translation>%1 不能为“%2”。应为下列之一：%3。</translation></message>
<message><source>There is no setting “%1”. Did you mean %2?</source><translation>没有设置“%1”。是否想输入 %2？</translation></message>
<message><source>“%1” is not of the form KEY=VALUE.</source><translation>“%1”不符合 KEY=VALUE 的格式。</translation></message>
<message><source>Resize</source><translation>缩放方式</translation></message>
<message><source>Which side of the image is scaled to the size.</source><translation>将图像的哪条边缩放到指定尺寸。</translation></message>
<message><source>Shorter side</source><translation>短边</translation></message>
<message><source>Longer side</source><translation>长边</translation></message>
<message><source>Both sides</source><translation>两边</translation></message>
<message><source>Pixels along the scaled side.</source><translation>缩放后该边的像素数。</translation></message>
<message><source>Background</source><translation>背景</translation></message>
<message><source>The grey behind transparent pixels.</source><translation>透明像素背后的灰度。</translation></message>
<message><source>Pyramid</source><translation>金字塔</translation></message>
<message><source>Get the scales by shrinking the image under one filter size, not by growing the filters.</source><translation>保持滤波器尺寸不变，通过缩小图像而非增大滤波器来获得各个尺度。</translation></message>
<message><source>Pyramid levels</source><translation>金字塔层数</translation></message>
<message><source>Pad to a square</source><translation>填充为正方形</translation></message>
<message><source>Centre the image in a square of unknown pixels.</source><translation>将图像置于由未知像素填充的正方形中央。</translation></message>
<message><source>Method</source><translation>方法</translation></message>
<message><source>The exact Gabor filters, or an approximation of them.</source><translation>精确的 Gabor 滤波器，或其近似。</translation></message>
<message><source>Exact</source><translation>精确</translation></message>
<message><source>Separable</source><translation>可分离</translation></message>
<message><source>Box</source><translation>盒式</translation></message>
<message><source>Rank</source><translation>秩</translation></message>
<message><source>Singular terms kept of each filter. A filter's size is its full rank.</source><translation>每个滤波器保留的奇异项数。滤波器的尺寸即其满秩。</translation></message>
<message><source>Orientations</source><translation>朝向数</translation></message>
<message><source>Evenly spaced over 180°. 0° responds to vertical bars.</source><translation>在 180° 内均匀分布。0° 对竖直条形有响应。</translation></message>
<message><source>Filter sizes</source><translation>滤波器尺寸</translation></message>
<message><source>Odd sides in pixels. Each pair makes one C1 band.</source><translation>边长为奇数，单位为像素。每两个构成一个 C1 尺度带。</translation></message>
<message><source>Aspect γ</source><translation>纵横比 γ</translation></message>
<message><source>The envelope's width over its length.</source><translation>包络的宽度与长度之比。</translation></message>
<message><source>Width σ/λ</source><translation>宽度 σ/λ</translation></message>
<message><source>The envelope's width in wavelengths.</source><translation>以波长为单位的包络宽度。</translation></message>
<message><source>Wavelength λ ×</source><translation>波长 λ ×</translation></message>
<message><source>A factor on the wavelength that Serre gives each size.</source><translation>Serre 为各尺寸给定的波长所乘的系数。</translation></message>
<message><source>Border</source><translation>边界</translation></message>
<message><source>Maps as large as the image with a rim of zeros, or only where the filter fits.</source><translation>响应图与图像等大且边缘置零，或只保留容得下滤波器的部分。</translation></message>
<message><source>Zeroed</source><translation>置零</translation></message>
<message><source>Valid only</source><translation>仅有效区</translation></message>
<message><source>Inhibition</source><translation>抑制</translation></message>
<message><source>At each cell, orientations below min + this × (max − min) become 0. 0 is off.</source><translation>在每个位置，低于 min + 此值 × (max − min) 的朝向置为 0。0 为关闭。</translation></message>
<message><source>Pooling grid</source><translation>池化网格</translation></message>
<message><source>Clipped</source><translation>裁剪</translation></message>
<message><source>Blocks</source><translation>整块</translation></message>
<message><source>Retinal</source><translation>视网膜</translation></message>
<message><source>Pool size</source><translation>池化尺寸</translation></message>
<message><source>Pool growth</source><translation>池化增量</translation></message>
<message><source>The even number added to that side from band to band.</source><translation>该边长逐个尺度带增加的量（偶数）。</translation></message>
<message><source>Pool by</source><translation>池化方式</translation></message>
<message><source>Maximum</source><translation>最大值</translation></message>
<message><source>Mean</source><translation>均值</translation></message>
<message><source>Power</source><translation>幂指数</translation></message>
<message><source>C1 is raised to this power. Below 1, faint edges count for more.</source><translation>对 C1 取此次幂。小于 1 时，弱边缘的权重更大。</translation></message>
<message><source>As in S1, after pooling. 0 is off.</source><translation>与 S1 中相同，在池化后进行。0 为关闭。</translation></message>
<message><source>Levels</source><translation>级数</translation></message>
<message><source>Quantize each band and orientation to this many levels. 0 is off.</source><translation>将每个尺度带和朝向量化为这么多级。0 为关闭。</translation></message>
<message><source>Quantizer</source><translation>量化器</translation></message>
<message><source>How the levels are placed, from the calibration images.</source><translation>如何根据校准图像确定各量化级。</translation></message>
<message><source>Uniform</source><translation>均匀</translation></message>
<message><source>Prototypes a size</source><translation>每尺寸原型数</translation></message>
<message><source>How many prototypes are cut of each size.</source><translation>每种尺寸截取多少个原型。</translation></message>
<message><source>Prototype sizes</source><translation>原型尺寸</translation></message>
<message><source>Cut from band</source><translation>截取尺度带</translation></message>
<message><source>Counted from 1; the last band if there are fewer. 0 cuts from all bands.</source><translation>从 1 起计；尺度带不足时取最后一个。0 表示从所有尺度带截取。</translation></message>
<message><source>Seed</source><translation>随机种子</translation></message>
<message><source>Decides where prototypes are cut, and the random S2 positions.</source><translation>决定原型的截取位置和 S2 的随机位置。</translation></message>
<message><source>Distance</source><translation>距离</translation></message>
<message><source>The sum of squared differences, the sum of absolute differences, or 1 − cosine.</source><translation>差的平方和、差的绝对值之和，或 1 − 余弦。</translation></message>
<message><source>Euclidean</source><translation>欧氏</translation></message>
<message><source>Manhattan</source><translation>曼哈顿</translation></message>
<message><source>Dot product</source><translation>点积</translation></message>
<message><source>Whether a prototype may hang over the edge of a band, where C1 counts as 0.</source><translation>是否允许原型越出尺度带边缘；越出部分的 C1 按 0 计。</translation></message>
<message><source>Overhang</source><translation>允许越界</translation></message>
<message><source>Positions</source><translation>位置</translation></message>
<message><source>Where prototypes are compared.</source><translation>在哪些位置比较原型。</translation></message>
<message><source>Grid</source><translation>网格</translation></message>
<message><source>Random</source><translation>随机</translation></message>
<message><source>Grid step</source><translation>网格步长</translation></message>
<message><source>Random positions</source><translation>随机位置数</translation></message>
<message><source>How many, over all bands.</source><translation>所有尺度带合计的数量。</translation></message>
<message><source>PCA</source><translation>PCA</translation></message>
<message><source>Replace the prototypes of each size by their principal components.</source><translation>用主成分代替每种尺寸的原型。</translation></message>
<message><source>Off</source><translation>关闭</translation></message>
<message><source>By count</source><translation>按数量</translation></message>
<message><source>By variance</source><translation>按方差</translation></message>
<message><source>Components</source><translation>主成分数</translation></message>
<message><source>How many are kept for each size.</source><translation>每种尺寸保留的数量。</translation></message>
<message><source>Variance, %</source><translation>方差，%</translation></message>
<message><source>The share of the prototypes' variance that is kept.</source><translation>保留的原型方差比例。</translation></message>
<message><source>Sparse prototypes</source><translation>稀疏原型</translation></message>
<message><source>Compare only a prototype's strongest orientation at each position.</source><translation>在每个位置只比较原型最强的朝向。</translation></message>
<message><source>Whitening</source><translation>白化</translation></message>
<message><source>Remove the mean and the correlations of windows and prototypes before the dot product.</source><translation>在点积之前去除窗口和原型的均值与相关性。</translation></message>
<message><source>Contrast floor</source><translation>对比度下限</translation></message>
<message><source>Whitened windows fainter than this share of a typical prototype match less well.</source><translation>白化后的窗口若弱于典型原型的这一比例，匹配程度会降低。</translation></message>
<message><source>Regions</source><translation>区域</translation></message>
<message><source>Also keep each prototype's best match in every cell of a 2 × 2 grid, or of that and a 4 × 4.</source><translation>同时保留每个原型在 2 × 2 网格（或再加 4 × 4 网格）每一格中的最佳匹配。</translation></message>
<message><source>Whole image</source><translation>整幅图像</translation></message>
<message><source>And 2 × 2</source><translation>加 2 × 2</translation></message>
<message><source>And 4 × 4</source><translation>再加 4 × 4</translation></message>
<message><source>Search</source><translation>搜索</translation></message>
<message><source>Skip positions that cannot win, or evaluate them all. The result is the same.</source><translation>跳过不可能胜出的位置，或计算所有位置。结果相同。</translation></message>
<message><source>Pruned</source><translation>剪枝</translation></message>
<message><source>Dense</source><translation>稠密</translation></message>
<message><source>Limited pooling</source><translation>受限池化</translation></message>
<message><source>Look for a prototype only near where it was cut.</source><translation>只在原型的截取位置附近寻找它。</translation></message>
<message><source>Limit, ± bands</source><translation>范围，± 尺度带</translation></message>
<message><source>How many bands away a prototype is looked for.</source><translation>在相距多少个尺度带以内寻找原型。</translation></message>
<message><source>Limit, ± %</source><translation>范围，± %</translation></message>
<message><source>How far away, in percent of the image's side.</source><translation>搜索距离，以图像边长的百分比计。</translation></message>
<message><source>Output</source><translation>输出</translation></message>
<message><source>The least distance d, the similarity exp(−βd), or ln d.</source><translation>最小距离 d、相似度 exp(−βd) 或 ln d。</translation></message>
<message><source>Similarity</source><translation>相似度</translation></message>
<message><source>Log distance</source><translation>对数距离</translation></message>
<message><source>Sharpness β</source><translation>锐度 β</translation></message>
<message><source>1/2σ² of the Gaussian tuning.</source><translation>高斯调谐的 1/2σ²。</translation></message>
<message><source>Scale β by size</source><translation>按尺寸缩放 β</translation></message>
<message><source>Divide β by (n/4)² for prototypes of side n.</source><translation>对边长为 n 的原型，将 β 除以 (n/4)²。</translation></message>
<message><source>Replace each value by the number of its equally likely bin. 2 is binarization; 0 is off.</source><translation>将每个值替换为其所在等概率区间的编号。2 为二值化；0 为关闭。</translation></message>
<message><source>Classifier</source><translation>分类器</translation></message>
<message><source>Each class is learnt against all the others.</source><translation>每个类别以一对其余的方式学习。</translation></message>
<message><source>Linear SVM</source><translation>线性 SVM</translation></message>
<message><source>GentleBoost</source><translation>GentleBoost</translation></message>
<message><source>Ridge</source><translation>岭回归</translation></message>
<message><source>Cost C</source><translation>惩罚系数 C</translation></message>
<message><source>The weight of training errors against simplicity.</source><translation>训练误差相对于权重正则项的比重。</translation></message>
<message><source>Stumps</source><translation>决策树桩数</translation></message>
<message><source>Rounds of boosting for each class.</source><translation>每个类别的提升轮数。</translation></message>
<message><source>Selection rounds</source><translation>筛选轮数</translation></message>
<message><source>Each round keeps the half of the features with the largest weights. 0 is off.</source><translation>每轮保留权重最大的一半特征。0 为关闭。</translation></message>
<message><source>Serre's filter bank: 16 sizes and 4 orientations</source><translation>Serre 滤波器组：16 种尺寸，4 个朝向</translation></message>
<message><source>Mutch's image pyramid: 12 levels under one filter size</source><translation>Mutch 图像金字塔：12 个层级，单一滤波器尺寸</translation></message>
<message><source>The pyramid with sparse prototypes, inhibition and limited C2</source><translation>金字塔，加稀疏原型、抑制和受限 C2</translation></message>
<message><source>The published FPGA: integers, separable filters and Manhattan distance</source><translation>文献中的 FPGA：整数、可分离滤波器和曼哈顿距离</translation></message>
<message><source>For accuracy: whitened prototypes, pooled over regions</source><translation>注重准确率：白化原型，按区域池化</translation></message>
<message><source>There is no preset “%1”. The presets are: %2.</source><translation>没有预设“%1”。可用预设：%2。</translation></message>
<message><source>Exact against separable</source><translation>精确与可分离</translation></message>
<message><source>Exact against SVD of rank 1</source><translation>精确与秩 1 的 SVD</translation></message>
<message><source>Exact against box</source><translation>精确与盒式</translation></message>
<message><source>Continuous C1 against 4 levels</source><translation>连续 C1 与 4 级量化</translation></message>
<message><source>Lloyd-Max against uniform</source><translation>Lloyd-Max 与均匀量化</translation></message>
<message><source>Euclidean against Manhattan</source><translation>欧氏距离与曼哈顿距离</translation></message>
<message><source>All positions against every third</source><translation>所有位置与每三个取一个</translation></message>
<message><source>Full prototypes against 6 components</source><translation>完整原型与 6 个主成分</translation></message>
<message><source>Continuous C2 against 2 levels</source><translation>连续 C2 与 2 级量化</translation></message>
<message><source>Without and with inhibition</source><translation>无抑制与有抑制</translation></message>
<message><source>Maximum against mean pooling</source><translation>最大池化与均值池化</translation></message>
<message><source>Floating point against integers</source><translation>浮点数与整数</translation></message>
<message><source>Show</source><translation>显示</translation></message>
<message><source>The image, its tiles shuffled, or a drawn stimulus in its place.</source><translation>显示图像、打乱的图块，或改用绘制的刺激。</translation></message>
<message><source>The source</source><translation>输入源</translation></message>
<message><source>Scrambled</source><translation>打乱</translation></message>
<message><source>Bar</source><translation>条形</translation></message>
<message><source>Edge</source><translation>边缘</translation></message>
<message><source>Grating</source><translation>光栅</translation></message>
<message><source>Cross</source><translation>十字</translation></message>
<message><source>Letter</source><translation>字母</translation></message>
<message><source>Noise</source><translation>噪声</translation></message>
<message><source>The capital that is drawn.</source><translation>要绘制的大写字母。</translation></message>
<message><source>E</source><translation>E</translation></message>
<message><source>F</source><translation>F</translation></message>
<message><source>L</source><translation>L</translation></message>
<message><source>O</source><translation>O</translation></message>
<message><source>R</source><translation>R</translation></message>
<message><source>T</source><translation>T</translation></message>
<message><source>X</source><translation>X</translation></message>
<message><source>Angle, °</source><translation>角度，°</translation></message>
<message><source>Wavelength</source><translation>波长</translation></message>
<message><source>In pixels. Bars, strokes and grains of noise are half as wide.</source><translation>单位为像素。条形、笔画和噪声颗粒的宽度为其一半。</translation></message>
<message><source>Length, %</source><translation>长度，%</translation></message>
<message><source>In percent of the image's side.</source><translation>以图像边长的百分比计。</translation></message>
<message><source>Tiles</source><translation>图块数</translation></message>
<message><source>Along each side.</source><translation>每条边上的数量。</translation></message>
<message><source>Shift right</source><translation>右移</translation></message>
<message><source>In pixels of the scaled image.</source><translation>以缩放后图像的像素计。</translation></message>
<message><source>Shift down</source><translation>下移</translation></message>
<message><source>Scale ×</source><translation>缩放 ×</translation></message>
<message><source>About the centre.</source><translation>以中心为基准。</translation></message>
<message><source>Rotation, °</source><translation>旋转，°</translation></message>
<message><source>Anticlockwise, about the centre.</source><translation>绕中心逆时针旋转。</translation></message>
<message><source>Contrast ×</source><translation>对比度 ×</translation></message>
<message><source>About the mean grey.</source><translation>以平均灰度为基准。</translation></message>
<message><source>The integer datapath has no circuit for %1=%2. It filters by separable or SVD passes, pools by the maximum and matches by a distance. Change that, or turn datapath.integer off.</source><translation>整数数据通路没有 %1=%2 对应的电路。它用可分离或 SVD 方式滤波，按最大值池化，按距离匹配。请修改该设置，或关闭 datapath.integer。</translation></message>
<message><source>There is not enough memory.</source><translation>内存不足。</translation></message>
<message><source>The figure would be %1 × %2 pixels; the limit is %3 megapixels. Lower the dpi.</source><translation>图表将为 %1 × %2 像素；上限为 %3 百万像素。请降低 dpi。</translation></message>
<message><source>%1 · row %2, column %3: %4</source><translation>%1 · 第 %2 行，第 %3 列：%4</translation></message>
<message><source>%1 %2 · %3 %4</source><translation>%1 %2 · %3 %4</translation></message>
<message><source>Simple cells</source><translation>简单细胞</translation></message>
<message><source>A simple cell weighs a small window of the image by a Gabor filter: stripes under a soft envelope. The bank has 16 sizes at 4 angles.</source><translation>简单细胞用 Gabor 滤波器（平滑包络下的条纹）对图像中的一个小窗口加权。滤波器组有 16 种尺寸、4 个角度。</translation></message>
<message><source>Drag Wavelength up. The bright map moves to the larger sizes.</source><translation>调大“波长”。明亮的响应图会移向更大的尺寸。</translation></message>
<message><source>Here is one cell's whole arithmetic: multiply the window by the filter, add up, and divide by the window's norm.</source><translation>这是一个细胞的全部计算：将窗口与滤波器相乘，求和，再除以窗口的范数。</translation></message>
<message><source>Complex cells and invariance</source><translation>复杂细胞与不变性</translation></message>
<message><source>These are the simple cells that one complex cell pools. Only the boxed one, the strongest, gets through.</source><translation>这些是一个复杂细胞所池化的简单细胞。只有框中最强的那个能通过。</translation></message>
<message><source>Drag Shift right by a pixel or two. Another cell wins, and the value hardly changes.</source><translation>将“右移”拖动一两个像素。胜出的换成了另一个细胞，而数值几乎不变。</translation></message>
<message><source>Why the maximum? Dashed is the maximum and solid the mean. The mean dilutes one good match with all the poor ones around it.</source><translation>为什么取最大值？虚线是最大值，实线是均值。均值会让一个好的匹配被周围差的匹配稀释。</translation></message>
<message><source>Drag Length down. The maximum holds up for longer than the mean.</source><translation>调小“长度”。最大值比均值保持得更久。</translation></message>
<message><source>Prototypes and C2</source><translation>原型与 C2</translation></message>
<message><source>C2 keeps one number a prototype: its least distance. Here is the path that gave it, from the pixels up.</source><translation>C2 为每个原型只保留一个数：它的最小距离。这里显示从像素起逐层得出该值的路径。</translation></message>
<message><source>C2 knows that a feature is there, but not where. A prototype is therefore found again after it has moved.</source><translation>C2 知道某个特征存在，却不知道它在哪里。因此原型移动之后仍能被找到。</translation></message>
<message><source>Drag a box around an object to make a prototype. Then drag Shift right, and watch the box follow.</source><translation>拖动框选一个物体以新建一个原型。然后拖动“右移”，观察方框如何跟随。</translation></message>
<message><source>Low-rank filters</source><translation>低秩滤波器</translation></message>
<message><source>The SVD writes a filter as a sum of terms, each a column times a row. An upright filter is nearly one such term.</source><translation>SVD 将滤波器写成若干项之和，每项是一列乘以一行。竖直的滤波器几乎只有一项。</translation></message>
<message><source>Drag the rank slider above from 1 to 4, and watch the rest vanish.</source><translation>将上方的秩滑块从 1 拖到 4，观察残差逐渐消失。</translation></message>
<message><source>Set the rank to 2.</source><translation>将秩设为 2。</translation></message>
<message><source>How few levels are enough</source><translation>多少量化级才够用</translation></message>
<message><source>Most C1 values are small. Lloyd-Max puts its levels where the values are, and not at equal steps.</source><translation>大多数 C1 值都很小。Lloyd-Max 把量化级放在数值集中的地方，而不是等间隔排列。</translation></message>
<message><source>It starts from equal steps. Each round moves every level to the mean of its values, and the error can only fall.</source><translation>它从等间隔开始。每一轮把每个量化级移到所含各值的均值处，误差只降不升。</translation></message>
<message><source>Drag the slider above to step through the rounds.</source><translation>拖动上方的滑块，逐轮查看。</translation></message>
<message><source>With 4 levels, a C1 value takes 2 bits in place of 32. The maps look coarse, yet C2 still ranks the prototypes much as before.</source><translation>量化为 4 级时，一个 C1 值只占 2 位，而不是 32 位。响应图看起来很粗糙，但 C2 对原型的排序仍与之前大致相同。</translation></message>
<message><source>The hardware pipeline</source><translation>硬件流水线</translation></message>
<message><source>In an FPGA all stages work at once. S2 starts on the first band while S1 is still filtering the larger sizes of the same image.</source><translation>在 FPGA 中，各级同时工作。S1 还在对同一幅图像做较大尺寸的滤波时，S2 就已开始处理第一个尺度带。</translation></message>
<message><source>The slowest stage sets the rate. With two S1 units, S2 is the slowest, and S1 must wait for the band memories.</source><translation>最慢的一级决定速率。有两个 S1 单元时，S2 最慢，S1 必须等待尺度带存储器。</translation></message>
<message><source>The Euclidean distance squares every difference, which takes 640 more multipliers. The Manhattan distance needs none.</source><translation>欧氏距离要对每个差值求平方，需要多用 640 个乘法器。曼哈顿距离则不需要。</translation></message>
<message><source>Set S2 units to 2: it no longer fits. Then change Distance to Manhattan.</source><translation>将“S2 单元数”设为 2：器件就容纳不下了。然后将“距离”改为“曼哈顿”。</translation></message>
<message><source>Set C2 bits to 22, and see where the sums overflow.</source><translation>将“C2 位宽”设为 22，看看累加和在何处溢出。</translation></message>
<message><source>The present widths give an agreement of only %1. Start from wider ones.</source><translation>当前位宽的一致度只有 %1。请从更宽的位宽开始。</translation></message>
<message><source>A cannot use the model, and has a dictionary of its own.</source><translation>A 无法使用该模型，因此使用自己的字典。</translation></message>
<message><source>This system's libvips cannot read %1.</source><translation>本系统的 libvips 无法读取 %1。</translation></message>
<message><source>A training, an export or a recording is still running. Stop it?</source><translation>训练、导出或录制仍在进行。要停止吗？</translation></message>
<message><source>Agreement with the original</source><translation>与原图的一致度</translation></message>
<message><source>The folder cannot be made: %1.</source><translation>无法创建文件夹：%1。</translation></message>
<message><source>Lower every width while C2's agreement with floating point stays at or above:</source><translation>降低各位宽，同时使 C2 与浮点结果的一致度不低于：</translation></message>
<message><source>The source is sending no pictures. Check it, or reconnect.</source><translation>信号源没有发送画面。请检查或重新连接。</translation></message>
<message><source>It cannot be written as a MAT file, which holds up to 2 GiB a variable.</source><translation>无法写成 MAT 文件：每个变量最多 2 GiB。</translation></message>
<message><source>No prototype fits any of the images. Raise input.size, or use smaller prototypes.</source><translation>没有原型能放入任何一张图像。请增大 input.size，或使用更小的原型。</translation></message>
<message><source>The folder's classes will replace the %1 taught frames. Go on?</source><translation>文件夹中的类别将替换已示教的 %1 帧。是否继续？</translation></message>
<message><source>Unrelated photographs give: %1</source><translation>无关照片的结果：%1</translation></message>
<message><source>A and B cannot differ in %1, since both take the dictionary in %2.</source><translation>A 与 B 的 %1 不能不同，因为两者都使用 %2 中的字典。</translation></message>
<message><source>The same frame under the pinned settings A and the edited settings B, with the difference B − A. The table follows the change through the layers. Agreement is the correlation of A and B after each unit is standardised by what it gives on other photographs: 1 is the same response, and “unrelated” is what two different pictures give. A winner has moved if a prototype now matches best somewhere else.</source><translation>同一帧在固定设置 A 与编辑中的设置 B 下的结果，以及差值 B − A。表格逐层追踪变化。一致度是每个单元按其对其他照片的响应标准化之后 A 与 B 的相关系数：1 表示响应相同，“无关图像”是两张不同图片得到的值。若某原型的最佳匹配位置变了，则称获胜者已移动。</translation></message>
<message><source>Its samples are not real numbers.</source><translation>其样本不是实数。</translation></message>
<message><source>%1 images cannot be used, and are left out.</source><translation>有 %1 张图像无法使用，已略去。</translation></message>
<message><source>No image can be used. %1: %2</source><translation>没有可用的图像。%1：%2</translation></message>
<message><source>1 − agreement</source><translation>1 − 一致度</translation></message>
<message><source>in standard deviations</source><translation>以标准差计</translation></message>
<message><source>The class “%1” is one take, whose neighbouring frames would be both trained on and tested. Accuracy needs two takes or more of each class.</source><translation>类别“%1”只有一段拍摄，其相邻帧会同时用于训练和测试。测量准确率需要每个类别至少两段拍摄。</translation></message>
<message><source>The model is trained, but its accuracy was not measured. %1</source><translation>模型已训练，但未测量其准确率。%1</translation></message>
<message><source>A table of %1 × %2 values passes the 2 GiB that a MAT file holds. Write .npy instead.</source><translation>%1 × %2 个值的表超过了 MAT 文件的 2 GiB 上限。请改写为 .npy。</translation></message>
<message><source>%1 pairs of images have no correlation and are NaN, since an image is blank at this layer.</source><translation>有 %1 对图像没有相关系数，记为 NaN，因为其中一张在该层为空白。</translation></message>
<message><source>This frame of the video is damaged or cut short.</source><translation>视频的这一帧已损坏或不完整。</translation></message>
<message><source>%1=%2 cannot be applied, since the dictionary comes from %3. Leave out the setting or the model.</source><translation>无法应用 %1=%2，因为字典来自 %3。请去掉该设置或该模型。</translation></message>
<message><source>It is too small or too thin for any unit of this layer. Raise input.size, or set input.resize=square.</source><translation>它太小或太窄，放不下该层的任何单元。请增大 input.size，或设置 input.resize=square。</translation></message>
<message><source>It holds prototypes of %1 values, which are not square patches of %2 orientations with a side of up to %3. If it has another number of orientations, set s1.orientations.</source><translation>其中的原型含 %1 个值，不是具有 %2 个方向、边长不超过 %3 的方形图块。若方向数不同，请设置 s1.orientations。</translation></message>
<message><source>Raise Rank until C2's agreement passes 0.99.</source><translation>提高秩，直到 C2 的一致度超过 0.99。</translation></message>
<message><source>Some of its samples are NaN or infinite. Replace them by numbers between input.black and input.white.</source><translation>部分样本为 NaN 或无穷大。请替换为 input.black 与 input.white 之间的数值。</translation></message>
<message><source>Try 2, 3 and 16 levels, and watch C2's agreement.</source><translation>试试 2、3 和 16 级，并观察 C2 的一致度。</translation></message>
<message><source>There are no images.</source><translation>没有图像。</translation></message>
<message><source>Its dictionary or calibration differs from that of %1.</source><translation>其字典或校准与 %1 的不同。</translation></message>
<message><source>The stimulus settings were not applied to the tested images.</source><translation>刺激设置未应用于被测图像。</translation></message>
<message><source>Loaded %1. C2's agreement is %2, against %3 for unrelated images, measured on %4 images.</source><translation>已载入 %1。C2 的一致度为 %2（无关图像为 %3），在 %4 张图像上测得。</translation></message>
<message><source>It cannot be written, since it is a folder or a device.</source><translation>无法写入，因为它是文件夹或设备。</translation></message>
<message><source>Accuracy: A %1, B %2 (not retrained), %3. %4</source><translation>准确率：A %1，B %2（未重新训练），%3。%4</translation></message>
<message><source>The dictionary in %1 was cut from the test images of “%2”, so none is left to measure accuracy on.</source><translation>%1 中的字典截取自“%2”的测试图像，因此没有剩余图像可用于测量准确率。</translation></message>
<message><source>No pair of images has a correlation, since they are blank at this layer.</source><translation>没有任何一对图像有相关系数，因为它们在该层为空白。</translation></message>
<message><source>White sample</source><translation>白色样本值</translation></message>
<message><source>Work in Progress</source><translation>工作进行中</translation></message>
<message><source>The number for white in files of over 8 bits a sample, such as 4095. With this and black at 0, whole numbers span their type, and real ones 0 to 1.</source><translation>每样本超过 8 位的文件中表示白色的数值，例如 4095。若此值与黑色均为 0，整数取其类型的全范围，实数取 0 到 1。</translation></message>
<message><source>B − A = %1 points, 95% interval %2 to %3, p = %4</source><translation>B − A = %1 个百分点，95% 区间 %2 至 %3，p = %4</translation></message>
<message><source>%1 %2</source><translation>%1%2</translation></message>
<message><source>The file has only %1 frames.</source><translation>该文件只有 %1 帧。</translation></message>
<message><source>No column of it names any of the images.</source><translation>其中没有任何一列包含这些图像的名称。</translation></message>
<message><source>A stack must be laid out (N, H, W) or (N, H, W, 3), with the channels last.</source><translation>图像栈的形状必须是 (N, H, W) 或 (N, H, W, 3)，通道在最后。</translation></message>
<message><source>It is not text. It must be a CSV file, not a workbook.</source><translation>它不是文本。必须是 CSV 文件，而非工作簿。</translation></message>
<message><source>%1 of the %2 values are NaN: units that do not fit their image.</source><translation>%2 个值中有 %1 个为 NaN：这些单元放不进其图像。</translation></message>
<message><source>agreement</source><translation>一致度</translation></message>
<message><source>B − A = %1 points; one split gives no interval</source><translation>B − A = %1 个百分点；仅一次划分无法给出区间</translation></message>
<message><source>Accuracy: A %1, B %2 (retrained), %3. %4</source><translation>准确率：A %1，B %2（已重新训练），%3。%4</translation></message>
<message><source>%1 is one of the inputs, and would be overwritten. Choose another name.</source><translation>%1 是输入之一，会被覆盖。请另选名称。</translation></message>
<message><source>input.white must be above input.black, unless both are 0.</source><translation>input.white 必须大于 input.black，除非两者均为 0。</translation></message>
<message><source>Overflow in %1</source><translation>%1 溢出</translation></message>
<message><source>Videos need FFmpeg's libraries, which are not installed.</source><translation>视频需要 FFmpeg 的库，但尚未安装。</translation></message>
<message><source>Its samples run from %1 to %2, outside %3 to %4. Set input.white and input.black to the numbers that stand for white and black.</source><translation>其样本范围为 %1 到 %2，超出了 %3 到 %4。请将 input.white 和 input.black 设为表示白色和黑色的数值。</translation></message>
<message><source>%1 · agreement %2, unrelated %3</source><translation>%1 · 一致度 %2，无关图像 %3</translation></message>
<message><source>The image is changed step by step. Each curve is one layer's agreement with what it was for the original: their correlation, after each unit is standardised by what it gives on other photographs. Near 1 the layer hardly notices the change. At the level of unrelated images it no longer knows the picture.</source><translation>图像被逐步改变。每条曲线是某一层与其对原图响应的一致度，即每个单元按其对其他照片的响应标准化之后的相关系数。接近 1 表示该层几乎察觉不到变化；降到无关图像的水平则表示它已认不出这张图。</translation></message>
<message><source>A and B differ in %1, so B must be retrained.</source><translation>A 与 B 的 %1 不同，因此必须重新训练 B。</translation></message>
<message><source>The dictionary in %1 is stale: it was learnt with the box filters of version 0.3.0.</source><translation>%1 中的字典已过时：它是用 0.3.0 版的盒式滤波器学习的。</translation></message>
<message><source>The number for black in files of over 8 bits a sample.</source><translation>每样本超过 8 位的文件中表示黑色的数值。</translation></message>
<message><source>most unusually close first</source><translation>最异常接近的在前</translation></message>
<message><source>Its samples are of type %1. Save them as uint8, uint16 or float32.</source><translation>其样本类型为 %1。请保存为 uint8、uint16 或 float32。</translation></message>
<message><source>%1, without %2 images that the dictionary was cut from</source><translation>%1，不含截取字典所用的 %2 张图像</translation></message>
<message><source>There is no ready comparison “%1”. There are: %2.</source><translation>没有名为“%1”的现成比较。可用的有：%2。</translation></message>
<message><source>It is not a NumPy array of numbers, or it is damaged.</source><translation>它不是数值型 NumPy 数组，或已损坏。</translation></message>
<message><source>A prototype p is a patch of C1 that was cut from a photograph. Its strokes show the strongest angles, and its source is beside it. They are sorted by how unusually close their least distance to this image, min Σ (x − p)², is among their distances to other photographs.</source><translation>原型 p 是从照片的 C1 中截取的图块。笔画表示最强的角度，旁边是它的来源。排序依据是它与本图的最小距离 min Σ (x − p)² 相对于它与其他照片的距离有多么异常地小。</translation></message>
<message><source>%1 has %2 frames, and this is the first. %1#2 names the second.</source><translation>%1 有 %2 帧，这是第一帧。%1#2 表示第二帧。</translation></message>
<message><source>It has %1 channels; grey or colour, with or without alpha, can be used.</source><translation>它有 %1 个通道；只能使用灰度或彩色图像，可带透明通道。</translation></message>
<message><source>the nine sample photographs</source><translation>九张示例照片</translation></message>
<message><source>unrelated</source><translation>无关图像</translation></message>
<message><source>Black sample</source><translation>黑色样本值</translation></message>
<message><source>Its JSON is nested more than %1 deep.</source><translation>其 JSON 嵌套超过 %1 层。</translation></message>
<message><source>%1.most_prototypes must leave at least one prototype of each size.</source><translation>%1.most_prototypes 必须为每种尺寸至少留出一个原型。</translation></message>
<message><source>complex cells</source><translation>复杂细胞</translation></message>
<message><source>A layer cannot be called “%1”, since that name has another meaning.</source><translation>层不能命名为“%1”，因为该名称另有含义。</translation></message>
<message><source>A layer cannot be called “%1”. Use up to %2 letters and digits, starting with a letter.</source><translation>层不能命名为“%1”。请使用至多 %2 个字母和数字，并以字母开头。</translation></message>
<message><source>%1 unit %2</source><translation>%1 单元 %2</translation></message>
<message><source>This network has no pool that can be quantized.</source><translation>此网络没有可量化的池化层。</translation></message>
<message><source>Layer %1 cannot be of kind “%2”. The kinds are: %3.</source><translation>层 %1 的种类不能是“%2”。可用的种类有：%3。</translation></message>
<message><source>The mean of these %1 cells is %2.</source><translation>这 %1 个单元格的平均值为 %2。</translation></message>
<message><source>Tuning width σ</source><translation>调谐宽度 σ</translation></message>
<message><source>median %1</source><translation>中位数 %1</translation></message>
<message><source>% of units</source><translation>单元占比 %</translation></message>
<message><source>Divides each distance by 2σ² (n/n₀)² Σp², for a prototype p of side n in a layer whose smallest side is n₀. 0 is off.</source><translation>将每个距离除以 2σ² (n/n₀)² Σp²，其中 p 是边长为 n 的原型，n₀ 是该层的最小边长。0 表示关闭。</translation></message>
<message><source>Layer %1 cannot take another prototype, since later layers were learnt from it.</source><translation>层 %1 不能再添加原型，因为后面的层是从它学习而来的。</translation></message>
<message><source>simple cells</source><translation>简单细胞</translation></message>
<message><source>closest first</source><translation>最接近的在前</translation></message>
<message><source>without %1% at 0</source><translation>不含为 0 的 %1%</translation></message>
<message><source>Layer %1 is part of a cycle: what it reads depends on it.</source><translation>层 %1 处于环路中：它读取的内容依赖于它自身。</translation></message>
<message><source>The dictionary of %1 would have %2 prototypes with %3 values; the limits are %4 and %5.</source><translation>%1 的字典将有 %2 个原型、%3 个值；上限分别为 %4 和 %5。</translation></message>
<message><source>Centred</source><translation>居中</translation></message>
<message><source>features</source><translation>特征</translation></message>
<message><source>A pyramid uses one filter size, but %1.sizes holds %2. Set it to 11, or choose preset mutch.</source><translation>金字塔只使用一种滤波器尺寸，但 %1.sizes 含有 %2 种。请设为 11，或选择预设 mutch。</translation></message>
<message><source>|Σ g x| ÷ ‖x‖ = %1</source><translation>|Σ g x| ÷ ‖x‖ = %1</translation></message>
<message><source>least distance</source><translation>最小距离</translation></message>
<message><source>Pool step</source><translation>池化步长</translation></message>
<message><source>Layer %1 reads from “%2”, but there is no such layer.</source><translation>层 %1 读取“%2”，但没有这个层。</translation></message>
<message><source>Not modelled</source><translation>未建模</translation></message>
<message><source>%1.levels must be 0: a layer with one map a prototype cannot be quantized.</source><translation>%1.levels 必须为 0：每个原型一张响应图的层不能量化。</translation></message>
<message><source>The dictionary in %1 does not fit layer %2 under these settings.</source><translation>在这些设置下，%1 中的字典不适用于层 %2。</translation></message>
<message><source>No known cell lies under it.</source><translation>其下没有已知的单元格。</translation></message>
<message><source>PCA needs %1.metric=euclidean: it approximates the product term of a squared distance.</source><translation>PCA 需要 %1.metric=euclidean：它近似的是平方距离中的乘积项。</translation></message>
<message><source>band %1</source><translation>尺度带 %1</translation></message>
<message><source>A and B have different layers. Those of one name and kind are compared.</source><translation>A 与 B 的层不同。只比较名称和种类都相同的层。</translation></message>
<message><source>No prototype size fits this image.</source><translation>没有适合此图像的原型尺寸。</translation></message>
<message><source>strokes: the %1 winners</source><translation>笔画：%1 的获胜者</translation></message>
<message><source>--layer cannot be “%1”. It takes one of: %2.</source><translation>--layer 不能是“%1”。可选值：%2。</translation></message>
<message><source>Box filters exist for 4 orientations only, since integral images are upright or at 45°; %1.orientations is %2.</source><translation>盒式滤波器只有 4 个方向，因为积分图只能是正立或 45° 的；%1.orientations 为 %2。</translation></message>
<message><source>It turns %1 into %2.</source><translation>它把 %1 变为 %2。</translation></message>
<message><source>%1 value</source><translation>%1 值</translation></message>
<message><source>A and B measure %1 on different scales: go by its agreement, not its error.</source><translation>A 与 B 的 %1 尺度不同：请以一致度而非误差为准。</translation></message>
<message><source>%1 and %2 %3</source><translation>%1 和 %2 %3</translation></message>
<message><source>Σ %1 = %2</source><translation>Σ %1 = %2</translation></message>
<message><source>Select a prototype that a global pool reads.</source><translation>请选择一个被全局池化层读取的原型。</translation></message>
<message><source>by band and prototype</source><translation>按尺度带和原型</translation></message>
<message><source>%1 · %2</source><translation>%1 · %2</translation></message>
<message><source>%1.sigma needs %1.metric=euclidean, since it is the width of a Gaussian.</source><translation>%1.sigma 需要 %1.metric=euclidean，因为它是高斯函数的宽度。</translation></message>
<message><source>Responses</source><translation>响应</translation></message>
<message><source>The model in %1 is of a network with other layers: %2.</source><translation>%1 中的模型属于具有其他层的网络：%2。</translation></message>
<message><source>The layer of the prototypes</source><translation>原型所在的层</translation></message>
<message><source>The hardware model covers a chain of one filter, pool, match and global pool, such as preset fpga. It does not cover this network.</source><translation>硬件模型只涵盖由滤波、池化、匹配和全局池化各一层组成的链，例如预设 fpga。它不涵盖此网络。</translation></message>
<message><source>Layer %1 is a filter, and needs a grey picture as its input.</source><translation>层 %1 是滤波层，需要灰度图像作为输入。</translation></message>
<message><source>Cells from one window to the next. With 0, windows overlap by half.</source><translation>相邻窗口间隔的单元格数。为 0 时窗口重叠一半。</translation></message>
<message><source>Sides, in cells of the layer below.</source><translation>边长，以下一层的单元格计。</translation></message>
<message><source>%1 keeps the least over all places: %2.</source><translation>%1 保留所有位置中的最小值：%2。</translation></message>
<message><source>Its response is exp(−distance) = %1.</source><translation>其响应为 exp(−距离) = %1。</translation></message>
<message><source>The greatest of these %1 cells is %2.</source><translation>这 %1 个单元格中的最大值为 %2。</translation></message>
<message><source>The filter does not fit here, so its response is 0.</source><translation>滤波器在此放不下，因此其响应为 0。</translation></message>
<message><source>Cells from one position to the next.</source><translation>相邻位置间隔的单元格数。</translation></message>
<message><source>What separates them at %1</source><translation>在 %1 中区分它们的因素</translation></message>
<message><source>The maps have too many cells to be matched. Lower input.size, or pool over larger windows.</source><translation>响应图的单元格太多，无法匹配。请减小 input.size，或使用更大的池化窗口。</translation></message>
<message><source>best prototypes</source><translation>最佳原型</translation></message>
<message><source>A network needs a layer of kind global-pool, whose values are its features.</source><translation>网络需要一个 global-pool 种类的层，其值即为特征。</translation></message>
<message><source>%1, %2</source><translation>%1，%2</translation></message>
<message><source>The filter does not fit here, so its response is unknown.</source><translation>滤波器在此放不下，因此其响应未知。</translation></message>
<message><source>unrelated, %1</source><translation>无关图像，%1</translation></message>
<message><source>A and B have no global pool of these prototypes in common.</source><translation>A 与 B 没有这些原型的共同全局池化层。</translation></message>
<message><source>Most in all</source><translation>总数上限</translation></message>
<message><source>The prototypes were cut at different places, so the units of %1 share only their size.</source><translation>原型截取自不同位置，因此 %1 的单元只是尺寸相同。</translation></message>
<message><source>A pool would pass its limit of %1 million values. Lower input.size, or use fewer prototypes.</source><translation>池化层将超过 %1 百万个值的上限。请减小 input.size，或减少原型。</translation></message>
<message><source>Its value is %1.</source><translation>其值为 %1。</translation></message>
<message><source>%1.sizes holds %2, but a filter needs an odd side to have a centre.</source><translation>%1.sizes 含有 %2，但滤波器的边长须为奇数才有中心。</translation></message>
<message><source>Layer %1 is a match, and needs a pool or a global pool to read it.</source><translation>层 %1 是匹配层，需要有池化层或全局池化层来读取它。</translation></message>
<message><source>How strongly each layer's units respond to this image, from 0 to 1. A prototype's response is exp(−distance). Every maximum moves the distribution upward, so units in higher layers drift toward full activation. Try preset two-pathway.</source><translation>各层单元对此图像的响应强度，从 0 到 1。原型的响应为 exp(−距离)。每取一次最大值，分布就上移一次，因此高层单元趋向完全激活。请试试预设 two-pathway。</translation></message>
<message><source>prototypes</source><translation>原型</translation></message>
<message><source>The images differ in shape, so for layers of maps they are stretched to squares.</source><translation>图像形状不同，因此对于响应图层，它们被拉伸为正方形。</translation></message>
<message><source>No place is nearer, so %1 = %2 (%3).</source><translation>没有更近的位置，因此 %1 = %2（%3）。</translation></message>
<message><source>Layer %1 does not fit into %2, whose largest maps have a side of %3. Raise input.size, or make the windows of %1 smaller.</source><translation>层 %1 放不进 %2，后者最大的响应图边长为 %3。请增大 input.size，或缩小 %1 的窗口。</translation></message>
<message><source>They are found only for prototypes that a global pool reads.</source><translation>只为被全局池化层读取的原型查找。</translation></message>
<message><source>Serre, Oliva and Poggio: a route through S2, C2, S3 and C3, and a bypass</source><translation>Serre、Oliva 和 Poggio：经 S2、C2、S3、C3 的主通路及一条旁路</translation></message>
<message><source>distance = that ÷ %1 = %2</source><translation>距离 = 该值 ÷ %1 = %2</translation></message>
<message><source>“layers” must be a list of objects, each with a “name” and a “kind”.</source><translation>“layers”必须是对象列表，每个对象都有“name”和“kind”。</translation></message>
<message><source>%1.regions and %1.limited both say where it pools; only one can be on.</source><translation>%1.regions 与 %1.limited 都规定池化的位置，只能开启其一。</translation></message>
<message><source>PCA needs %1.sparse=false: sparse prototypes do not share one space.</source><translation>PCA 需要 %1.sparse=false：稀疏原型不在同一个空间中。</translation></message>
<message><source>Layer %1 pools a match locally, which needs prototypes of one size. Give that match one.</source><translation>层 %1 对匹配层做局部池化，这要求原型只有一种尺寸。请为该匹配层只设一种。</translation></message>
<message><source>A network may have up to %1 layers.</source><translation>网络最多可有 %1 层。</translation></message>
<message><source>%1.pool_size and %1.pool_growth must be even, since pooling windows overlap by half.</source><translation>%1.pool_size 和 %1.pool_growth 必须为偶数，因为池化窗口相互重叠一半。</translation></message>
<message><source>Windows from the corner, clipped at the far edge (Serre); whole windows only (the FPGA); centred in retinal coordinates (Mutch); or centred on cells of either parity (CNS).</source><translation>窗口从角上开始并在远端截断（Serre）；只用完整窗口（FPGA）；在视网膜坐标中居中（Mutch）；或对奇偶边长均居中（CNS）。</translation></message>
<message><source>%1 ms</source><translation>%1 毫秒</translation></message>
<message><source>Two layers are called %1.</source><translation>有两个层都叫 %1。</translation></message>
<message><source>This network has no filter layer.</source><translation>此网络没有滤波层。</translation></message>
<message><source>No image to learn from has a band of %1 × %1 cells to cut prototypes from. Raise input.size, or leave %1 out of %2.sizes.</source><translation>没有学习图像具有可供截取原型的 %1 × %1 尺度带。请增大 input.size，或从 %2.sizes 中去掉 %1。</translation></message>
<message><source>In %1, A has %2 units and B has %3; the %4 that both have are compared.</source><translation>在 %1 中，A 有 %2 个单元，B 有 %3 个；比较两者共有的 %4 个。</translation></message>
<message><source>A limit on the prototypes of all sizes together. 0 is off.</source><translation>所有尺寸原型总数的上限。0 表示关闭。</translation></message>
<message><source>Layer %1 can read only a match, and %2 is none.</source><translation>层 %1 只能读取匹配层，而 %2 不是。</translation></message>
<message><source>Layer %1 cannot read %2, since a global pool ends its pathway. Give it another “from”.</source><translation>层 %1 无法读取 %2，因为全局池化层是通路的终点。请另设“from”。</translation></message>
<message><source>Layer %1 cannot read %2, since a match is never stored. Put a pool between them.</source><translation>层 %1 无法读取 %2，因为匹配层从不存储。请在两者之间加一个池化层。</translation></message>
<message><source>%1 cannot be “%2”. It takes a number in the range %3, with a point before any decimals.</source><translation>%1 不能是“%2”。应为 %3 范围内的数，小数用点分隔。</translation></message>
<message><source>The hardware model and datapath.integer cover a chain of one filter, pool, match and global pool. They do not cover this network.</source><translation>硬件模型和 datapath.integer 只涵盖由滤波、池化、匹配和全局池化各一层组成的链，不涵盖此网络。</translation></message>
<message><source>mean of %1 subjects</source><translation>%1 名被试的均值</translation></message>
<message><source>Its label “%1” names none of the images.</source><translation>其标签“%1”不对应任何图像。</translation></message>
<message><source>Metric</source><translation>度量</translation></message>
<message><source>Euclidean distance</source><translation>欧氏距离</translation></message>
<message><source>Pictures</source><translation>图片</translation></message>
<message><source>Map of the images</source><translation>图像分布图</translation></message>
<message><source>Its label “%1” names several of the images.</source><translation>其标签“%1”对应多幅图像。</translation></message>
<message><source>It has %1 stimuli, and there are %2 images.</source><translation>其中有 %1 个刺激，而图像有 %2 幅。</translation></message>
<message><source>MDS, r = %1</source><translation>多维标度，r = %1</translation></message>
<message><source>What the colours and the map show</source><translation>颜色和分布图所显示的内容</translation></message>
<message><source>Kendall's τa</source><translation>肯德尔 τa</translation></message>
<message><source>It is also a training image, so it is not tested.</source><translation>它也是训练图像，因此不参与测试。</translation></message>
<message><source>Images that a layer finds alike lie close together on the map. Each bar says how well a layer orders the pairs of images as the measurements do. The noise ceiling is what a perfect model would reach, given how much the subjects differ.</source><translation>某一层认为相似的图像在分布图上彼此靠近。每个条形表示该层对图像对的排序与测量结果的吻合程度。噪声上限是考虑到被试间差异后，完美模型所能达到的水平。</translation></message>
<message><source>%1 to %2</source><translation>%1 至 %2</translation></message>
<message><source>%1 holds several kinds of matrix. Choose by adding to its name one of: #%2</source><translation>%1 含有多种矩阵。请在文件名后加上以下之一来选择：#%2</translation></message>
<message><source>MDS of the percentiles, r = %1</source><translation>百分位的多维标度，r = %1</translation></message>
<message><source>Measured…</source><translation>测量数据…</translation></message>
<message><source>The class “%1” has no test image that is not also a training image.</source><translation>类别“%1”的测试图像全都也是训练图像。</translation></message>
<message><source>noise ceiling</source><translation>噪声上限</translation></message>
<message><source>For every pair of open images, how far apart their values are in one layer: by default 1 − r, where r is their correlation. 0 means that the layer cannot tell them apart.</source><translation>对每一对已打开的图像，显示它们在某一层的取值相距多远：默认为 1 − r，其中 r 是相关系数。0 表示该层无法区分它们。</translation></message>
<message><source>What stands along the sides</source><translation>边上显示的内容</translation></message>
<message><source>The test class “%1” is not among the training classes.</source><translation>测试类别“%1”不在训练类别之中。</translation></message>
<message><source>share of %1 found</source><translation>%1 被检出的比例</translation></message>
<message><source>Names</source><translation>名称</translation></message>
<message><source>First give each unit a mean of 0 and a deviation of 1 over the images that are compared.</source><translation>先在所比较的图像上使每个单元的均值为 0、标准差为 1。</translation></message>
<message><source>AUC %1</source><translation>曲线下面积 %1</translation></message>
<message><source>Line %1 has %2 cells, and line %3 has %4.</source><translation>第 %1 行有 %2 个单元格，而第 %3 行有 %4 个。</translation></message>
<message><source>It is square but not symmetric, so it is not a matrix of dissimilarities.</source><translation>它是方阵但不对称，因此不是差异度矩阵。</translation></message>
<message><source>Its rows and its columns are in different orders.</source><translation>其行与列的顺序不同。</translation></message>
<message><source>1 − cosine</source><translation>1 − 余弦</translation></message>
<message><source>layer</source><translation>层</translation></message>
<message><source>Press Measured… to compare each layer with dissimilarities from brains or behaviour.</source><translation>按“测量数据…”可将各层与来自大脑或行为的差异度比较。</translation></message>
<message><source>one curve a split</source><translation>每次划分一条曲线</translation></message>
<message><source>opening measurements</source><translation>打开测量数据</translation></message>
<message><source>Its values are of type %1. Save them as float32 or float64.</source><translation>其数值类型为 %1。请保存为 float32 或 float64。</translation></message>
<message><source>It has %1 stimuli; from %2 to %3 can be used.</source><translation>其中有 %1 个刺激；可用范围为 %2 至 %3。</translation></message>
<message><source>Its diagonal is greater than the rest, so it holds similarities. Save 1 − similarity.</source><translation>其对角线大于其余元素，因此是相似度。请保存为 1 − 相似度。</translation></message>
<message><source>Spearman</source><translation>斯皮尔曼</translation></message>
<message><source>Fit of each layer</source><translation>各层的拟合</translation></message>
<message><source>with 95% interval</source><translation>含 95% 区间</translation></message>
<message><source>%1 of standardised units</source><translation>标准化单元的%1</translation></message>
<message><source>Measured</source><translation>测量值</translation></message>
<message><source>chance</source><translation>随机水平</translation></message>
<message><source>Percentiles</source><translation>百分位</translation></message>
<message><source>Its matrices differ in size.</source><translation>其中各矩阵大小不同。</translation></message>
<message><source>Standardise units</source><translation>标准化各单元</translation></message>
<message><source>dissimilarity</source><translation>差异度</translation></message>
<message><source>It holds no matrix.</source><translation>其中没有矩阵。</translation></message>
<message><source>Line %1 holds “%2” in place of a number.</source><translation>第 %1 行中的“%2”不是数字。</translation></message>
<message><source>ROC</source><translation>ROC 曲线</translation></message>
<message><source>Values</source><translation>数值</translation></message>
<message><source>It has %1 values; the limit is %2.</source><translation>其中有 %1 个值；上限为 %2。</translation></message>
<message><source>Categories</source><translation>类别</translation></message>
<message><source>%1 in two dimensions</source><translation>%1 的二维分布</translation></message>
<message><source>The open images against measurements</source><translation>已打开的图像与测量数据的比较</translation></message>
<message><source>share of %1 taken for %2</source><translation>%1 被误判为 %2 的比例</translation></message>
<message><source>Its shape is %1. It must be square, or hold the n(n − 1)/2 pairs of n stimuli, once or for each subject.</source><translation>其形状为 %1。它必须是方阵，或包含 n 个刺激的 n(n − 1)/2 个配对（一份或每名被试一份）。</translation></message>
<message><source>95% interval</source><translation>95% 区间</translation></message>
<message><source>All pairs of its matrix %1 are equal or unknown.</source><translation>其第 %1 个矩阵的所有配对都相等或未知。</translation></message>
<message><source>It holds no recipe. Only the figures of HMAX Explorer do.</source><translation>其中没有配方。只有 HMAX Explorer 导出的图才有。</translation></message>
<message><source>It holds an infinite value. A pair that was not measured must be NaN.</source><translation>其中含有无穷值。未测量的配对必须是 NaN。</translation></message>
<message><source>Standardise</source><translation>标准化</translation></message>
<message><source>1 − rank correlation</source><translation>1 − 秩相关</translation></message>
<message><source>shuffled stimuli</source><translation>打乱的刺激</translation></message>
<message><source>Matrices (*.npy *.mat *.csv *.tsv *.txt)</source><translation>矩阵 (*.npy *.mat *.csv *.tsv *.txt)</translation></message>
<message><source>How far apart two images are in a layer.</source><translation>两幅图像在某一层中相距多远。</translation></message>
<message><source>Two of its labels name the image %1.</source><translation>其中两个标签都对应图像 %1。</translation></message>
<message><source>Open Measured Dissimilarities</source><translation>打开测得的差异度</translation></message>
<message><source>%1, in percentiles</source><translation>%1，以百分位表示</translation></message>
<message><source>The file holds several. Use:</source><translation>文件中有多个。使用：</translation></message>
<message><source>It has %1 labels for %2 stimuli.</source><translation>其中有 %1 个标签，却有 %2 个刺激。</translation></message>
<message><source>Pre&amp;vious Layer</source><translation>上一层(&amp;V)</translation></message>
<message><source>From Hubel and Wiesel to IT</source><translation>从休伯尔和维泽尔到 IT</translation></message>
<message><source>Watch the layer being computed</source><translation>观看该层的计算过程</translation></message>
<message><source>HMAX is a model of how the visual cortex recognises objects. The diagram at the top shows a picture on its way through the layers, from left to right.</source><translation>HMAX 是视觉皮层如何识别物体的模型。顶部的示意图显示一张图片从左到右通过各层的过程。</translation></message>
<message><source>Hardware computes in integers, and every bit costs area. The worst case needs more bits than a photograph does.</source><translation>硬件用整数计算，每个比特都占用面积。最坏情况所需的比特比照片所需的多。</translation></message>
<message><source>Set the levels to 2, then to 8, and compare the map before and after.</source><translation>把级数设为 2，再设为 8，比较量化前后的图。</translation></message>
<message><source>For each prototype, one cell keeps its best match in the whole picture. These numbers say what is there and no longer where. A classifier reads them.</source><translation>对每个原型，有一个细胞保留它在整张图片中的最佳匹配。这些数说明有什么，而不再说明在哪里。分类器读取它们。</translation></message>
<message><source>&amp;Help</source><translation>帮助(&amp;H)</translation></message>
<message><source>Start the &amp;Camera</source><translation>启动摄像头(&amp;C)</translation></message>
<message><source>A complex cell takes the maximum of many simple cells: one angle, nearby places, two sizes. Its map is coarser.</source><translation>复杂细胞取许多简单细胞的最大值：同一角度、邻近位置、两种尺寸。它的图更粗。</translation></message>
<message><source>Your lesson</source><translation>您的课程</translation></message>
<message><source>Print a Handout…</source><translation>打印讲义…</translation></message>
<message><source>Edges</source><translation>边缘</translation></message>
<message><source>Click other photographs at the left.</source><translation>点击左侧的其他照片。</translation></message>
<message><source>the example</source><translation>示例</translation></message>
<message><source>Grey</source><translation>灰度</translation></message>
<message><source>Drag the slider above, from the prototypes that fit best to those that fit worst.</source><translation>拖动上方的滑块，从最吻合的原型看到最不吻合的原型。</translation></message>
<message><source>Its pictures and models come to more than %1 MB.</source><translation>其图片和模型合计超过 %1 MB。</translation></message>
<message><source>landscapes</source><translation>风景</translation></message>
<message><source>Show Everything</source><translation>显示全部</translation></message>
<message><source>An image, a folder, a video, a model, a lesson, a workspace or an exported figure.</source><translation>图像、文件夹、视频、模型、课程、工作区或导出的图。</translation></message>
<message><source>To recognise, the model needs examples. Here are five classes of 16 photographs each. Each photograph becomes 1,000 numbers in C2.</source><translation>要识别，模型需要样例。这里有五个类别，每类 16 张照片。每张照片在 C2 中变成 1000 个数。</translation></message>
<message><source>Why not test on the training photographs?</source><translation>为什么不用训练照片来测试？</translation></message>
<message><source>buildings</source><translation>建筑</translation></message>
<message><source>Methods Para&amp;graph…</source><translation>方法段落(&amp;G)…</translation></message>
<message><source>Steps</source><translation>步骤</translation></message>
<message><source>Step %1 now shows this view.</source><translation>第 %1 步现在显示此视图。</translation></message>
<message><source>V1, complex cells</source><translation>V1，复杂细胞</translation></message>
<message><source>Your last session is kept.</source><translation>已保留您上次的会话。</translation></message>
<message><source>&amp;Open a Lesson…</source><translation>打开课程(&amp;O)…</translation></message>
<message><source>The model's classes</source><translation>模型的类别</translation></message>
<message><source>What each layer does, in six pictures.</source><translation>用六幅图说明每一层的作用。</translation></message>
<message><source>Edges, roughly where</source><translation>边缘，大致位置</translation></message>
<message><source>in different units</source><translation>单位不同</translation></message>
<message><source>The network. The arrow keys open its layers.</source><translation>网络。用方向键打开各层。</translation></message>
<message><source>Press Play, and watch the map fill in.</source><translation>按“播放”，观看图逐渐填满。</translation></message>
<message><source>The size of the filters, or the band that pools them</source><translation>滤波器的尺寸，或汇集它们的频带</translation></message>
<message><source>Its answer</source><translation>问题的答案</translation></message>
<message><source>Gamma</source><translation>伽马</translation></message>
<message><source>Stored model</source><translation>已存模型</translation></message>
<message><source>The one-minute tour</source><translation>一分钟导览</translation></message>
<message><source>Rates, resources and bit widths on an FPGA.</source><translation>FPGA 上的速率、资源与位宽。</translation></message>
<message><source>V4</source><translation>V4</translation></message>
<message><source>End the presentation, or go back</source><translation>结束演示或返回</translation></message>
<message><source>Answer</source><translation>答案</translation></message>
<message><source>A prototype is a patch of C1 that was cut from some photograph. Strokes show its angles, and its source is beside it. The number above the source is its least distance to this picture.</source><translation>原型是从某张照片中截取的一小块 C1。短线表示它的角度，旁边是它的来源。来源上方的数字是它到这张图片的最小距离。</translation></message>
<message><source>Handout…</source><translation>讲义…</translation></message>
<message><source>Accuracy is measured on photographs that the classifier was not trained on. Each row is a true class, and the diagonal holds the right answers. Guessing would put 20% into every cell.</source><translation>准确率是在分类器未训练过的照片上测得的。每一行是一个真实类别，对角线上是正确答案。瞎猜会使每格都是 20%。</translation></message>
<message><source>Choose a ready comparison above. Or pin the present settings as A, and change one to make B.</source><translation>在上方选择一个现成的比较。或把当前设置固定为 A，再更改一项得到 B。</translation></message>
<message><source>Parts</source><translation>部件</translation></message>
<message><source>Remove</source><translation>删除</translation></message>
<message><source>A classifier reads those numbers and names the class. This one has learnt five classes from 80 photographs. The buttons at the top right lead to other tasks, and Learn has more lessons.</source><translation>分类器读取这些数并说出类别。这个分类器从 80 张照片中学会了五个类别。右上角的按钮通向其他任务，“学习”中有更多课程。</translation></message>
<message><source>Larger parts</source><translation>更大的部件</translation></message>
<message><source>The layer that is chosen in the diagram above: what it reads, what it gives, and the arithmetic of one of its cells. Play moves that cell across the picture.</source><translation>上方示意图中所选的层：它读取什么、给出什么，以及其中一个细胞的运算。“播放”让该细胞扫过图片。</translation></message>
<message><source>Start the camera from the menu Source, or choose a photograph. Type a name and keep Hold to Teach pressed. Do the same for a second class, and press Train.</source><translation>从“来源”菜单启动摄像头，或选择一张照片。输入名称并按住教学按钮。对第二个类别重复此操作，然后按“训练”。</translation></message>
<message><source>Scores over time</source><translation>分数随时间的变化</translation></message>
<message><source>C1 keeps the strongest edge in each small region. It knows less exactly where an edge is, so a small shift changes little.</source><translation>C1 保留每个小区域中最强的边缘。它对边缘位置知道得不那么精确，所以小幅平移几乎不引起变化。</translation></message>
<message><source>Filters, angles and wavelengths.</source><translation>滤波器、角度与波长。</translation></message>
<message><source>Recognise</source><translation>识别</translation></message>
<message><source>with the share recognised</source><translation>及识别正确的比例</translation></message>
<message><source>Save…</source><translation>保存…</translation></message>
<message><source>Verdict</source><translation>判定</translation></message>
<message><source>It names one all the same. Only the low scores show that nothing fits.</source><translation>它照样会说出一个类别。只有偏低的分数表明没有一个合适。</translation></message>
<message><source>A grating excites the filters whose stripes have its own spacing. This one's wavelength is 5.6 pixels, which suits the sizes around 11.</source><translation>光栅会激发条纹间距与之相同的滤波器。这个光栅的波长是 5.6 像素，适合 11 左右的尺寸。</translation></message>
<message><source>Ctrl+Right</source><translation>Ctrl+Right</translation></message>
<message><source>Pairs, layer by layer</source><translation>逐层看图像对</translation></message>
<message><source>Teach two classes or more, and then press Train.</source><translation>先教两个或更多类别，再按“训练”。</translation></message>
<message><source>E, Shift+E</source><translation>E、Shift+E</translation></message>
<message><source>Compare the wavelengths under the first and the last column. Each filter is drawn to fill its square.</source><translation>比较第一列和最后一列下方的波长。每个滤波器都画成填满其方格的大小。</translation></message>
<message><source>S1 finds edges. A small striped filter slides over the picture, and responds where the picture has stripes at its angle. Each angle has its own hue.</source><translation>S1 寻找边缘。一个带条纹的小滤波器滑过图片，在有同角度条纹的地方产生响应。每个角度有自己的色调。</translation></message>
<message><source>&amp;Add This View as a Step</source><translation>将此视图添加为一步(&amp;A)</translation></message>
<message><source>Network</source><translation>网络</translation></message>
<message><source>Each class gets a score w · z + b, where z is C2 in standard deviations from its mean. The greatest score wins. The model knows only the classes that it was taught, so it names one of them for any picture.</source><translation>每个类别得到分数 w · z + b，其中 z 是以标准差计的 C2 偏离均值的量。分数最高者获胜。模型只认识学过的类别，因此对任何图片都会说出其中之一。</translation></message>
<message><source>Learn</source><translation>学习</translation></message>
<message><source>Export This…</source><translation>导出此图…</translation></message>
<message><source>Crop left, %</source><translation>左裁剪，%</translation></message>
<message><source>An object is seldom at the same place twice. A cell that ignores small shifts needs far fewer examples to learn from.</source><translation>物体很少两次出现在同一位置。忽略小幅平移的细胞学习时所需的样例少得多。</translation></message>
<message><source>Open a lesson from a file</source><translation>从文件打开课程</translation></message>
<message><source>Parts of pictures, and where they are found again.</source><translation>图片的部件，以及在哪里再次找到它们。</translation></message>
<message><source>&amp;Redo</source><translation>重做(&amp;R)</translation></message>
<message><source>Ctrl+L</source><translation>Ctrl+L</translation></message>
<message><source>All layers</source><translation>所有层</translation></message>
<message><source>C2 can be quantized too. Over 80 photographs, a unit's distances are about log-normal, which gives bins that are equally likely.</source><translation>C2 也可以量化。在 80 张照片上，一个单元的距离近似服从对数正态分布，由此得到等概率的区间。</translation></message>
<message><source>A diagonal filter needs two terms of almost equal weight. One term alone is a chequerboard, which cannot tell 45° from 135°.</source><translation>斜向滤波器需要两个权重几乎相等的项。单独一项是棋盘格，无法区分 45° 和 135°。</translation></message>
<message><source>Parts, anywhere</source><translation>部件，任意位置</translation></message>
<message><source>Undo the zoom</source><translation>取消缩放</translation></message>
<message><source>F9</source><translation>F9</translation></message>
<message><source>Add This View as a Step</source><translation>将此视图添加为一步</translation></message>
<message><source>A click selects, the wheel zooms, and a double click shows one picture alone.</source><translation>单击选择，滚轮缩放，双击单独显示一幅图。</translation></message>
<message><source>The One-Minute &amp;Tour</source><translation>一分钟导览(&amp;T)</translation></message>
<message><source>a setting</source><translation>一项设置</translation></message>
<message><source>Take the One-Minute Tour</source><translation>开始一分钟导览</translation></message>
<message><source>Double click, Enter</source><translation>双击、回车</translation></message>
<message><source>Press the left and the right arrow key to change the size.</source><translation>按左右方向键改变尺寸。</translation></message>
<message><source>Its “%1” must be text of up to %2 letters.</source><translation>其“%1”必须是不超过 %2 个字符的文本。</translation></message>
<message><source>Press the right arrow key to follow other prototypes.</source><translation>按右方向键追踪其他原型。</translation></message>
<message><source>Now teach it classes of your own. They take the place of the example.</source><translation>现在教它您自己的类别。它们将取代示例。</translation></message>
<message><source>One layer</source><translation>单层</translation></message>
<message><source>Set S2 units to 2 as well. The rate rises by about two thirds.</source><translation>把 S2 单元数也设为 2。速率提高约三分之二。</translation></message>
<message><source>up to the 99th percentile</source><translation>至第 99 百分位</translation></message>
<message><source>What does the model say of a picture that belongs to no class?</source><translation>对不属于任何类别的图片，模型会怎么说？</translation></message>
<message><source>What pooling gains, and what it does not.</source><translation>汇集带来了什么，又没有带来什么。</translation></message>
<message><source>Whose cost does not grow with the size?</source><translation>哪一种的开销不随尺寸增长？</translation></message>
<message><source>HMAX is a model of how the visual cortex recognises objects. The diagram shows its layers at work.</source><translation>HMAX 是视觉皮层如何识别物体的模型。示意图显示其各层的工作情况。</translation></message>
<message><source>Write a lesson of your own</source><translation>编写您自己的课程</translation></message>
<message><source>Size the pipeline of an FPGA</source><translation>确定 FPGA 流水线的规模</translation></message>
<message><source>Teach classes, and see them recognised</source><translation>教授类别并观看识别</translation></message>
<message><source>So that the response stays the same when the light gets brighter or dimmer.</source><translation>这样光线变亮或变暗时响应保持不变。</translation></message>
<message><source>The classes that the model tells apart. Accuracy is measured on pictures that it was not trained on. A row of the confusion matrix shows what the test images of one class were taken for.</source><translation>模型所区分的类别。准确率在未参与训练的图片上测得。混淆矩阵的一行显示某一类的测试图像被判成了什么。</translation></message>
<message><source>V1, simple cells</source><translation>V1，简单细胞</translation></message>
<message><source>among the example's classes</source><translation>在示例类别之中</translation></message>
<message><source>&amp;Model: %1, edited</source><translation>模型(&amp;M)：%1，已修改</translation></message>
<message><source>Question:</source><translation>问题：</translation></message>
<message><source>More</source><translation>更多</translation></message>
<message><source>Keep All</source><translation>全部保留</translation></message>
<message><source>food</source><translation>食物</translation></message>
<message><source>Go On Where You Left Off</source><translation>从上次处继续</translation></message>
<message><source>This bar is vertical, so the map for 0° lights up. Each map shows one filter's response at every pixel.</source><translation>这根条是竖直的，所以 0° 的图亮了起来。每幅图显示一个滤波器在每个像素处的响应。</translation></message>
<message><source>Set the levels to 2. One bit then says only: nearer or farther than usual.</source><translation>把级数设为 2。此时一个比特只表示：比通常更近还是更远。</translation></message>
<message><source>Up</source><translation>上移</translation></message>
<message><source>To which change is the model least tolerant?</source><translation>模型对哪种变化最不耐受？</translation></message>
<message><source>Inferno</source><translation>火焰</translation></message>
<message><source>Lessons</source><translation>课程</translation></message>
<message><source>&amp;Undo</source><translation>撤销(&amp;U)</translation></message>
<message><source>&amp;Fill the Window With This Panel</source><translation>用此面板填满窗口(&amp;F)</translation></message>
<message><source>hue: angle</source><translation>色调：角度</translation></message>
<message><source>Show This Alone</source><translation>单独显示</translation></message>
<message><source>ending the example</source><translation>结束示例</translation></message>
<message><source>The boxed cell</source><translation>框中的细胞</translation></message>
<message><source>Your lesson has changed. Save it?</source><translation>您的课程已更改。要保存吗？</translation></message>
<message><source>Step %1</source><translation>第 %1 步</translation></message>
<message><source>Caption with the settings</source><translation>附上设置说明</translation></message>
<message><source>&amp;Source</source><translation>来源(&amp;S)</translation></message>
<message><source>Ctrl+Left</source><translation>Ctrl+Left</translation></message>
<message><source>Drag Angle. The response moves from one angle's map to the next.</source><translation>拖动“角度”。响应会从一个角度的图移到下一个。</translation></message>
<message><source>Shift the whole image, and S1 is soon unlike what it was. C1 changes less, and C2 least.</source><translation>平移整幅图像，S1 很快就面目全非。C1 变化较小，C2 变化最小。</translation></message>
<message><source>%1, own dictionary</source><translation>%1，自有字典</translation></message>
<message><source>Down</source><translation>下移</translation></message>
<message><source>&amp;Inspect the Clicked Cell</source><translation>检视所点的细胞(&amp;I)</translation></message>
<message><source>Answer:</source><translation>答案：</translation></message>
<message><source>&amp;Write a Lesson</source><translation>编写课程(&amp;W)</translation></message>
<message><source>Keep only a part of the source</source><translation>只保留来源的一部分</translation></message>
<message><source>Example classes</source><translation>示例类别</translation></message>
<message><source>A has the exact filters and B those of rank 1. At 45° their S1 maps differ plainly, and yet C2's agreement stays far above that of unrelated pictures.</source><translation>A 使用精确滤波器，B 使用秩为 1 的滤波器。在 45° 上两者的 S1 图明显不同，但 C2 的一致度仍远高于无关图片。</translation></message>
<message><source>Speed</source><translation>速度</translation></message>
<message><source>size and wavelength</source><translation>尺寸与波长</translation></message>
<message><source>Take a lesson, or write one</source><translation>学习或编写课程</translation></message>
<message><source>Lesson</source><translation>课程</translation></message>
<message><source>Open a Lesson</source><translation>打开课程</translation></message>
<message><source>click a place</source><translation>点击某处</translation></message>
<message><source>Ctrl+F</source><translation>Ctrl+F</translation></message>
<message><source>rooms</source><translation>房间</translation></message>
<message><source>A lesson has up to %1 steps.</source><translation>一门课程最多有 %1 步。</translation></message>
<message><source>Explore</source><translation>探索</translation></message>
<message><source>Around 1960, Hubel and Wiesel found cells in the cat's first visual area, V1, that fire for a bar at one angle and one place. They called them simple cells. Layer S1 stands for them.</source><translation>1960 年前后，休伯尔和维泽尔在猫的第一视区 V1 中发现了对特定角度、特定位置的条放电的细胞，称之为简单细胞。S1 层代表它们。</translation></message>
<message><source>No verdict yet</source><translation>尚无判定</translation></message>
<message><source>From features to a verdict, and how to tell whether it is right.</source><translation>从特征到判定，以及如何判断对错。</translation></message>
<message><source>Rounding values to two or three bits.</source><translation>把数值舍入到两三个比特。</translation></message>
<message><source>A question (optional)</source><translation>问题（可选）</translation></message>
<message><source>Escape</source><translation>Esc</translation></message>
<message><source>What does the model lack that the cortex has?</source><translation>皮层具备而模型缺少的是什么？</translation></message>
<message><source>The lesson's title</source><translation>课程标题</translation></message>
<message><source>Click a few prototypes, and see where each one fits this picture.</source><translation>点击几个原型，看看各自与这张图片的哪里吻合。</translation></message>
<message><source>things</source><translation>物品</translation></message>
<message><source>Watch the block diagram light up as the cursor moves.</source><translation>观察框图随游标移动而点亮。</translation></message>
<message><source>Their complex cells also prefer one angle, but fire wherever the bar lies in a wider region. They proposed that such a cell pools many simple cells, as C1 does.</source><translation>他们发现的复杂细胞同样偏好一个角度，但只要条位于较大区域内的任何位置都会放电。他们提出，这种细胞汇集了许多简单细胞，正如 C1 所做的。</translation></message>
<message><source>Inferior temporal (IT)</source><translation>下颞叶（IT）</translation></message>
<message><source>Gain</source><translation>增益</translation></message>
<message><source>The picture</source><translation>图片</translation></message>
<message><source>Write One</source><translation>编写</translation></message>
<message><source>The cells that were found in the brain, and the layers that stand for them.</source><translation>在脑中发现的细胞，以及代表它们的各层。</translation></message>
<message><source>From %1</source><translation>来自 %1</translation></message>
<message><source>Its file %1 is missing or damaged.</source><translation>其中的文件 %1 缺失或已损坏。</translation></message>
<message><source>Crop…</source><translation>裁剪…</translation></message>
<message><source>click one</source><translation>点击其一</translation></message>
<message><source>HMAX is a model of how the visual cortex recognises objects. Its layers take turns: S layers look for patterns, and C layers forgive where those are. Click a layer above to open it.</source><translation>HMAX 是视觉皮层如何识别物体的模型。各层交替工作：S 层寻找图案，C 层容许其位置变化。点击上方的某一层即可打开它。</translation></message>
<message><source>cropping</source><translation>裁剪</translation></message>
<message><source>Viridis</source><translation>翠绿</translation></message>
<message><source>Something to try (optional)</source><translation>可尝试的操作（可选）</translation></message>
<message><source>Remove step %1 and its words?</source><translation>要删除第 %1 步及其文字吗？</translation></message>
<message><source>Colour map</source><translation>色图</translation></message>
<message><source>V2 and V4</source><translation>V2 和 V4</translation></message>
<message><source>layers %1</source><translation>层 %1</translation></message>
<message><source>Open…</source><translation>打开…</translation></message>
<message><source>Drag Angle to 45° and then to 90°, and watch the response move from map to map.</source><translation>把“角度”拖到 45°，再拖到 90°，观察响应在各图之间移动。</translation></message>
<message><source>More or less gamma</source><translation>增大或减小伽马</translation></message>
<message><source>Among much else, feedback, attention and eye movements. HMAX describes only the first sweep of activity.</source><translation>缺少的很多，例如反馈、注意和眼动。HMAX 只描述第一波活动。</translation></message>
<message><source>&amp;Next Layer</source><translation>下一层(&amp;N)</translation></message>
<message><source>With 1,000 numbers and so few photographs, a classifier can learn them all by heart. That says nothing about new ones.</source><translation>有 1000 个数而照片这么少，分类器可以把它们全部记住。这说明不了它对新照片的表现。</translation></message>
<message><source>See which pictures a layer finds alike, and compare that with brain data</source><translation>查看某一层认为哪些图片相似，并与脑数据比较</translation></message>
<message><source>Press Play. Then click another prototype.</source><translation>按“播放”。然后点击另一个原型。</translation></message>
<message><source>Crop</source><translation>裁剪</translation></message>
<message><source>The box filter's. It reads the corners of its bars from a table of sums.</source><translation>盒式滤波器。它从求和表中读取各条的角点。</translation></message>
<message><source>It is not a lesson of 1 to %1 steps.</source><translation>它不是含 1 至 %1 步的课程。</translation></message>
<message><source>Show one map or plot alone, or go back</source><translation>单独显示一幅图或返回</translation></message>
<message><source>Save the Lesson</source><translation>保存课程</translation></message>
<message><source>Record This &amp;Panel…</source><translation>录制此面板(&amp;P)…</translation></message>
<message><source>Posterior IT</source><translation>后部 IT</translation></message>
<message><source>In the inferior temporal cortex, IT, cells respond to complex shapes over much of the visual field. C2 is like that: when the picture shifts, it changes least of all the layers.</source><translation>在下颞叶皮层（IT）中，细胞在大部分视野内对复杂形状产生响应。C2 也是如此：图片平移时，它在各层中变化最小。</translation></message>
<message><source>Crop bottom, %</source><translation>下裁剪，%</translation></message>
<message><source>Stored picture</source><translation>已存图片</translation></message>
<message><source>There are other ways to save multiplications. The separable filter is a row times a column, and the box filter has only three flat bars.</source><translation>还有其他节省乘法的办法。可分离滤波器是一行乘一列，盒式滤波器只有三根平条。</translation></message>
<message><source>Answers</source><translation>答案</translation></message>
<message><source>Follow a picture through the layers</source><translation>跟随图片通过各层</translation></message>
<message><source>&amp;Open an Image, Video, Lesson or Workspace…</source><translation>打开图像、视频、课程或工作区(&amp;O)…</translation></message>
<message><source>G, Shift+G</source><translation>G、Shift+G</translation></message>
<message><source>&amp;Sidebar</source><translation>侧栏(&amp;S)</translation></message>
<message><source>Drag a box around the part to keep</source><translation>拖出方框圈住要保留的部分</translation></message>
<message><source>Close the editor</source><translation>关闭编辑器</translation></message>
<message><source>Speed × %1</source><translation>速度 × %1</translation></message>
<message><source>Give the Step This View</source><translation>让这一步使用此视图</translation></message>
<message><source>Drag Shift right by a pixel or two. Another simple cell wins, and the value hardly changes.</source><translation>将“右移”拖动一两个像素。获胜的是另一个简单细胞，而数值几乎不变。</translation></message>
<message><source>&amp;Colours</source><translation>颜色(&amp;C)</translation></message>
<message><source>Frame what is selected</source><translation>框出所选内容</translation></message>
<message><source>Why divide by the norm?</source><translation>为什么要除以范数？</translation></message>
<message><source>On</source><translation>开</translation></message>
<message><source>Edit This Lesson</source><translation>编辑此课程</translation></message>
<message><source>size above, wavelength below</source><translation>上为尺寸，下为波长</translation></message>
<message><source>Fewer multiplications for nearly the same result.</source><translation>用更少的乘法得到几乎相同的结果。</translation></message>
<message><source>Retina</source><translation>视网膜</translation></message>
<message><source>More or less gain</source><translation>增大或减小增益</translation></message>
<message><source>Further on, in V2 and V4, cells prefer combinations of edges, such as corners and curves. S2 stands for them, with prototypes that were cut from photographs.</source><translation>再往后，在 V2 和 V4 中，细胞偏好边缘的组合，例如拐角和曲线。S2 代表它们，所用原型是从照片中截取的。</translation></message>
<message><source>To rotation. No layer pools over angles.</source><translation>旋转。没有哪一层跨角度汇集。</translation></message>
<message><source>Print a Handout</source><translation>打印讲义</translation></message>
<message><source>S&amp;timulus</source><translation>刺激(&amp;T)</translation></message>
<message><source>Each angle</source><translation>各个角度</translation></message>
<message><source>Choose Size, then Rotation, in the list above the plot.</source><translation>在图上方的列表中先选“大小”，再选“旋转”。</translation></message>
<message><source>Parts, roughly where</source><translation>部件，大致位置</translation></message>
<message><source>&amp;Model: %1</source><translation>模型(&amp;M)：%1</translation></message>
<message><source>Each class gets a score, which is a weighted sum of those numbers. The greatest score wins. The boxes show the parts that spoke most for the winner.</source><translation>每个类别得到一个分数，即这些数的加权和。分数最高者获胜。方框标出最支持获胜者的部件。</translation></message>
<message><source>See what a change of settings does</source><translation>查看更改设置的效果</translation></message>
<message><source>wavelength %1 pixels</source><translation>波长 %1 像素</translation></message>
<message><source>Map and brain fit</source><translation>分布图与脑数据拟合</translation></message>
<message><source>Choose A and B</source><translation>选择 A 和 B</translation></message>
<message><source>Why would a brain throw away the exact place?</source><translation>大脑为什么要丢掉精确位置？</translation></message>
<message><source>Loop</source><translation>循环</translation></message>
<message><source>where chance is %1%, measured on %2 splits with up to %3 training images a class</source><translation>随机水平为 %1%，在 %2 次划分上测得，每类最多 %3 幅训练图像</translation></message>
<message><source>Crop top, %</source><translation>上裁剪，%</translation></message>
<message><source>Crop right, %</source><translation>右裁剪，%</translation></message>
<message><source>What this step shows</source><translation>这一步展示什么</translation></message>
<message><source>Prototypes that speak for it</source><translation>支持它的原型</translation></message>
<message><source>Click on an edge in the picture, and then on an even area. Then press Play.</source><translation>先点击图片中的一条边缘，再点击一块均匀区域。然后按“播放”。</translation></message>
<message><source>So much of this side of the source is cut off before it is scaled.</source><translation>缩放之前，从来源的这一侧裁去这么多。</translation></message>
<message><source>Escape ends the presentation, F9 brings the sidebar back, and Page Down and Page Up step through a lesson.</source><translation>按 Esc 结束演示，按 F9 恢复侧栏，按 Page Down 和 Page Up 翻阅课程。</translation></message>
<message><source>Each cell pools its neighbours in the layer below, over nearby places and a band of two sizes. The map is coarser, and changes little when the picture shifts.</source><translation>每个细胞汇集下一层中邻近位置、同一频带两种尺寸的细胞。所得的图更粗，图片平移时变化很小。</translation></message>
<message><source>S2 looks for parts: small arrangements of edges, called prototypes, that were cut from other photographs. The boxed, brightest place is most like the selected one.</source><translation>S2 寻找部件：从其他照片中截取的小块边缘组合，称为原型。方框中最亮的位置与所选原型最相似。</translation></message>
<message><source>%1: high is a good match</source><translation>%1：越高越匹配</translation></message>
<message><source>filter size %1</source><translation>滤波器尺寸 %1</translation></message>
<message><source>prototypes of sides %1</source><translation>原型边长 %1</translation></message>
<message><source>&amp;Save the Lesson</source><translation>保存课程(&amp;S)</translation></message>
<message><source>%1: low is a good match</source><translation>%1：越低越匹配</translation></message>
<message><source>C2 keeps one number for each prototype: the distance of its best match, anywhere in the picture. These 1,000 numbers describe what is there, but not where.</source><translation>C2 为每个原型保留一个数：它在整幅图片中最佳匹配的距离。这 1,000 个数描述有什么，而不描述在哪里。</translation></message>
<message><source>Each cell weighs a small window of the picture by a striped filter, and so responds to edges at one angle. There is a cell for every place, size and angle; 0° is upright.</source><translation>每个细胞用带条纹的滤波器对图片的一个小窗口加权，从而对某一角度的边缘产生响应。每个位置、尺寸和角度都有一个细胞；0° 为竖直。</translation></message>
<message><source>cut from</source><translation>取自</translation></message>
<message><source>S2 slides a prototype over C1 and measures the distance at every place. A bright place matches well, and the box marks the least distance.</source><translation>S2 让原型在 C1 上滑动，并在每个位置测量距离。亮处匹配得好，方框标出最小距离。</translation></message>
<message><source>A prototype is a patch of the layer below, remembered from another picture. Each cell measures how far one place is from one prototype. The brightest places match best.</source><translation>原型是从另一张图片记下的下一层的一小块。每个细胞测量某个位置与某个原型相差多少。最亮处最匹配。</translation></message>
<message><source>weak: every score is below 0</source><translation>较弱：所有得分都低于 0</translation></message>
<message><source>No camera was found. Plug one in, then reconnect.</source><translation>未找到摄像头。请连接一个，然后重新连接。</translation></message>
<message><source>The camera cannot be opened. Is it plugged in, and not in use by another program?</source><translation>无法打开摄像头。它是否已连接，且未被其他程序占用？</translation></message>
<message><source>It is not a shard that this version of hmax features --shard wrote.</source><translation>它不是此版本的 hmax features --shard 写出的分片。</translation></message>
<message><source>The capture pipeline cannot be started.</source><translation>无法启动采集管线。</translation></message>
<message><source>the bundled photographs</source><translation>自带的照片</translation></message>
<message><source>%1 found</source><translation>找到 %1 个</translation></message>
<message><source>%1 objects</source><translation>%1 个物体</translation></message>
<message><source>A detector needs a class named “background”. This model has: %1.</source><translation>检测器需要一个名为“background”的类别。此模型有：%1。</translation></message>
<message><source>A target must be at least %1 pixels a side, and can be marked in up to %2 pictures.</source><translation>目标的边长至少为 %1 像素，最多可在 %2 张图片中标记。</translation></message>
<message><source>A window slides over a scene.</source><translation>窗口在场景上滑动。</translation></message>
<message><source>A window slides over the picture at several sizes. S2 is computed once, and each window pools its own part of it and gets a score. The best window suppresses its neighbours. To teach a target, drag a box around each one in a few pictures; the rest is background.</source><translation>窗口以多种尺寸在图片上滑动。S2 只计算一次，每个窗口池化其中属于自己的部分并得到分数。最佳窗口会抑制其邻居。要教一个目标，请在几张图片中框出每个目标；其余部分为背景。</translation></message>
<message><source>A window whose greys deviate by less than this is not amplified further.</source><translation>灰度偏差小于此值的窗口不再被放大。</translation></message>
<message><source>All of the class “%1” is in the group “%2”, so nothing would be left to learn it from.</source><translation>类别“%1”全部属于组“%2”，因此没有可用于学习它的数据。</translation></message>
<message><source>Another frame rate</source><translation>帧率不同</translation></message>
<message><source>At 0°, bars are vertical and motion is rightward.</source><translation>0° 时条纹竖直，运动向右。</translation></message>
<message><source>Choose Speed above, to see its tuning to speed.</source><translation>在上方选择“速度”，查看它对速度的调谐。</translation></message>
<message><source>Click a box to see the prototypes that speak for it.</source><translation>点击一个框，查看支持它的原型。</translation></message>
<message><source>Click another filter, and watch the slant of its slices.</source><translation>点击另一个滤波器，观察其切片的倾斜。</translation></message>
<message><source>Coherence, %</source><translation>一致性，%</translation></message>
<message><source>Cut above</source><translation>截取阈值</translation></message>
<message><source>Detect</source><translation>检测</translation></message>
<message><source>Detector</source><translation>检测器</translation></message>
<message><source>Direction</source><translation>方向</translation></message>
<message><source>Directions</source><translation>方向数</translation></message>
<message><source>Drag the threshold down, and then up.</source><translation>先调低阈值，再调高。</translation></message>
<message><source>Each cell pools its neighbours in the layer below that prefer the same motion. The map is coarser, and no longer depends on where exactly the stripes lie.</source><translation>每个细胞池化下一层中偏好相同运动的邻居。特征图更粗，不再依赖条纹的确切位置。</translation></message>
<message><source>Each cell weighs a small window of nine frames by stripes that drift, and so responds to motion in one direction and at one speed. Speeds are in pixels a frame.</source><translation>每个细胞用漂移的条纹对九帧中的一个小窗口加权，因此对某一方向、某一速度的运动有响应。速度单位为像素每帧。</translation></message>
<message><source>Each direction and speed</source><translation>各方向与速度</translation></message>
<message><source>Each response s becomes s² ÷ (this + Σ s²), over all directions and speeds. 0 is off.</source><translation>每个响应 s 变为 s² ÷（此值 + Σ s²），求和遍及所有方向和速度。0 为关闭。</translation></message>
<message><source>Evenly spaced over 360°. 0° is rightward and 90° upward.</source><translation>在 360° 内均匀分布。0° 向右，90° 向上。</translation></message>
<message><source>Every window gets a score. Red is above 0, where the classifier says coin. Each peak is a coin's centre, and the best window there suppresses its neighbours.</source><translation>每个窗口都有一个分数。红色表示大于 0，即分类器判为硬币。每个峰都是一枚硬币的中心，那里的最佳窗口会抑制其邻居。</translation></message>
<message><source>Fewer objects are missed, but more false ones are reported. A curve of precision against recall shows this trade.</source><translation>漏检更少，但误报更多。精确率对召回率的曲线显示了这种权衡。</translation></message>
<message><source>Filters in space and time.</source><translation>时空滤波器。</translation></message>
<message><source>Find objects in a scene</source><translation>在场景中寻找物体</translation></message>
<message><source>Finding objects</source><translation>寻找物体</translation></message>
<message><source>Forget the Boxes</source><translation>忘记这些框</translation></message>
<message><source>Form</source><translation>形式</translation></message>
<message><source>Frame by frame</source><translation>逐帧</translation></message>
<message><source>Gabor</source><translation>Gabor</translation></message>
<message><source>Half of these dots move up, and the others at random. Each cell sees only a dot or two, but over the whole picture the upward map is the strongest.</source><translation>这些点有一半向上运动，其余随机运动。每个细胞只看到一两个点，但就整幅图而言，向上的特征图最强。</translation></message>
<message><source>Half saturation</source><translation>半饱和值</translation></message>
<message><source>Here the grating is turned through every direction. A complex cell that prefers upward motion answers most at 90°, and hardly at all to the same stripes moving down.</source><translation>这里光栅转遍所有方向。偏好向上运动的复杂细胞在 90° 时响应最强，而对向下运动的相同条纹几乎没有响应。</translation></message>
<message><source>In pixels of the scaled picture a frame.</source><translation>单位为缩放后图片的像素每帧。</translation></message>
<message><source>It has %1 frames a second, and the model was trained on %2. Motion looks %3 times as fast.</source><translation>它每秒 %1 帧，而模型是在每秒 %2 帧下训练的。运动看起来是原来的 %3 倍快。</translation></message>
<message><source>It has no line for %1. A scene without objects needs one too.</source><translation>其中没有 %1 的行。没有物体的场景也需要一行。</translation></message>
<message><source>It has only %1 frames, and this network looks at %2 at once.</source><translation>它只有 %1 帧，而此网络一次要看 %2 帧。</translation></message>
<message><source>It is a still picture, and this network looks at motion. Give it a video, a stack or a camera, of %1 frames or more.</source><translation>这是一张静止图片，而此网络观察运动。请提供至少 %1 帧的视频、图像栈或摄像头。</translation></message>
<message><source>Its frames differ in size, so they make no film.</source><translation>它的各帧大小不同，无法构成影片。</translation></message>
<message><source>Its line “%1” fits both %2 and %3.</source><translation>其中的行“%1”同时符合 %2 和 %3。</translation></message>
<message><source>Its positive part is %1.</source><translation>其正部为 %1。</translation></message>
<message><source>Its window is too small. The brain pools many such cells in area MT.</source><translation>它的窗口太小。大脑在 MT 区汇集许多这样的细胞。</translation></message>
<message><source>Jhuang's model of actions: filters over 9 frames of a video</source><translation>Jhuang 的动作模型：跨视频 9 帧的滤波器</translation></message>
<message><source>Larger sizes too</source><translation>也包括更大尺寸</translation></message>
<message><source>Layer %1 filters motion. It must read the input, with input.pyramid and input.padding off.</source><translation>层 %1 对运动滤波。它必须读取输入，且 input.pyramid 和 input.padding 须关闭。</translation></message>
<message><source>Layer %1 would have %2 directions at %3 speeds; the limit is %4 in all.</source><translation>层 %1 将有 %2 个方向、%3 种速度；总数上限为 %4。</translation></message>
<message><source>Line %1 is not of the form “12: (top,left) (top,left,width)”.</source><translation>第 %1 行不是“12: (上,左) (上,左,宽)”的形式。</translation></message>
<message><source>Line %1 names %2 a second time.</source><translation>第 %1 行再次提到 %2。</translation></message>
<message><source>Lower the coherence. To teach a gesture, start the camera and choose the task Recognise.</source><translation>降低一致性。要教一个手势，请启动摄像头并选择“识别”任务。</translation></message>
<message><source>MST</source><translation>MST</translation></message>
<message><source>MT</source><translation>MT</translation></message>
<message><source>Motion</source><translation>运动</translation></message>
<message><source>Motion, roughly where</source><translation>运动，大致位置</translation></message>
<message><source>Moving Gabor patches (Jhuang, 2011), or third derivatives of a Gaussian (the paper of 2007).</source><translation>运动的 Gabor 斑块（Jhuang，2011），或高斯函数的三阶导数（2007 年的论文）。</translation></message>
<message><source>Mutch and Lowe's model, set up to find objects in scenes</source><translation>Mutch 和 Lowe 的模型，用于在场景中寻找物体</translation></message>
<message><source>No target has been marked.</source><translation>尚未标记目标。</translation></message>
<message><source>No window reaches the threshold.</source><translation>没有窗口达到阈值。</translation></message>
<message><source>Other sizes</source><translation>其他尺寸</translation></message>
<message><source>Over %1 frames, Σ g x = %2</source><translation>在 %1 帧上，Σ g x = %2</translation></message>
<message><source>Pixels a frame, along the angle.</source><translation>像素每帧，沿该角度方向。</translation></message>
<message><source>Plaid</source><translation>格子</translation></message>
<message><source>Precision and recall</source><translation>精确率与召回率</translation></message>
<message><source>Random dots</source><translation>随机点</translation></message>
<message><source>Scores</source><translation>分数</translation></message>
<message><source>Scores for %1</source><translation>%1 的分数</translation></message>
<message><source>Seeing motion</source><translation>看见运动</translation></message>
<message><source>Similar sizes</source><translation>相近尺寸</translation></message>
<message><source>Slices</source><translation>切片</translation></message>
<message><source>So many of the dots move along the angle, and the rest at random.</source><translation>这么多的点沿该角度运动，其余随机运动。</translation></message>
<message><source>Speeds</source><translation>速度</translation></message>
<message><source>The least score of a detection.</source><translation>检测结果的最低分数。</translation></message>
<message><source>The model does not say how large its training images were. Train it again.</source><translation>模型没有记录其训练图像的大小。请重新训练。</translation></message>
<message><source>The picture is smaller than the window.</source><translation>图片比窗口小。</translation></message>
<message><source>The scales cannot be “%1”. They are MIN:MAX, such as 0.8:3, between %2 and %3.</source><translation>尺度不能是“%1”。应为 MIN:MAX，例如 0.8:3，介于 %2 和 %3 之间。</translation></message>
<message><source>The sizes to seek, as multiples of the training size.</source><translation>要寻找的尺寸，以训练尺寸的倍数表示。</translation></message>
<message><source>The taught size</source><translation>所教的尺寸</translation></message>
<message><source>Third derivative</source><translation>三阶导数</translation></message>
<message><source>This example has learnt coins from the upper two rows of the photograph of coins.</source><translation>此示例从硬币照片的上面两行学会了硬币。</translation></message>
<message><source>This grating drifts to the right by one pixel a frame, and the map for that direction and speed lights up. In the large picture, hue stands for direction.</source><translation>此光栅以每帧一个像素向右漂移，对应方向和速度的特征图亮起。大图中色相表示方向。</translation></message>
<message><source>Threshold %1</source><translation>阈值 %1</translation></message>
<message><source>To find objects, a window slides over the scene, and the classifier judges every place. This one has learnt coins from the upper two rows. It also finds those of the lower rows, which it has never seen.</source><translation>为了寻找物体，窗口在场景上滑动，分类器判断每个位置。这个分类器从上面两行学会了硬币。它也能找到从未见过的下面两行的硬币。</translation></message>
<message><source>To see motion, a filter must look at several frames. Each of these eight is a film of nine frames, whose stripes drift in one direction at one speed. In a slice through time, motion is a slant.</source><translation>要看见运动，滤波器必须观察多帧。这八个滤波器各是一段九帧的影片，其条纹以某一速度朝某一方向漂移。在沿时间的切片中，运动表现为倾斜。</translation></message>
<message><source>To seek windows of %1 × %2 pixels in it, it would be enlarged to %3 megapixels; the limit is %4. Seek larger ones, or shrink the picture.</source><translation>要在其中寻找 %1 × %2 像素的窗口，需放大到 %3 百万像素；上限为 %4。请寻找更大的窗口，或缩小图片。</translation></message>
<message><source>Turn the angle to 90°, and then to 180°.</source><translation>把角度转到 90°，再转到 180°。</translation></message>
<message><source>What does a lower threshold cost?</source><translation>降低阈值的代价是什么？</translation></message>
<message><source>Why can no single cell here tell the common direction?</source><translation>为什么这里没有哪个单独的细胞能判断共同方向？</translation></message>
<message><source>by direction and speed</source><translation>按方向和速度</translation></message>
<message><source>click a box, or drag one around each target to teach it</source><translation>点击一个框，或框出每个目标来教它</translation></message>
<message><source>coin</source><translation>硬币</translation></message>
<message><source>direction, °</source><translation>方向，°</translation></message>
<message><source>equal at %1%</source><translation>在 %1% 处相等</translation></message>
<message><source>hue: direction</source><translation>色相：方向</translation></message>
<message><source>middle column</source><translation>中间列</translation></message>
<message><source>middle row</source><translation>中间行</translation></message>
<message><source>of windows of %1</source><translation>窗口大小 %1</translation></message>
<message><source>precision</source><translation>精确率</translation></message>
<message><source>range per filter</source><translation>每个滤波器各自的范围</translation></message>
<message><source>recall</source><translation>召回率</translation></message>
<message><source>s = |Σ g x| ÷ %1 = %2</source><translation>s = |Σ g x| ÷ %1 = %2</translation></message>
<message><source>score %1</source><translation>分数 %1</translation></message>
<message><source>side %1, speed %2</source><translation>边长 %1，速度 %2</translation></message>
<message><source>simple cells for motion</source><translation>运动简单细胞</translation></message>
<message><source>speed, pixels a frame</source><translation>速度，像素每帧</translation></message>
<message><source>s² ÷ (%1 + Σ s²) = %2</source><translation>s² ÷ (%1 + Σ s²) = %2</translation></message>
<message><source>target</source><translation>目标</translation></message>
<message><source>teaching a target</source><translation>教一个目标</translation></message>
<message><source>the marked pictures</source><translation>已标记的图片</translation></message>
<message><source>time runs down</source><translation>时间向下</translation></message>
<message><source>each map</source><translation>每张特征图</translation></message>
<message><source>No band that prototypes are cut from responds strongly enough. Lower %1.least_response.</source><translation>用于截取原型的频带响应都不够强。请降低 %1.least_response。</translation></message>
<message><source>Prototypes are cut only around cells that reach this share of the strongest response. 0 is off.</source><translation>只在达到最强响应这一比例的单元周围截取原型。0 为关闭。</translation></message>
<message><source>Drag a box around the nose of the cat. Everything else in the picture counts as background.</source><translation>框出猫的鼻子。图片中的其他部分都算作背景。</translation></message>
<message><source>The detector knows only coins and their cloth, so in another picture it finds little, and that by mistake: round things look like coins. Now teach it a target of your own.</source><translation>检测器只认识硬币及其衬布，所以在别的图片中找到的很少，而且是误判：圆的东西看起来像硬币。现在教它一个你自己的目标。</translation></message>
<message><source>%1 candidates</source><translation>%1 个候选</translation></message>
<message><source>%1 cannot be tuned. It must be one number that has an effect on the accuracy under the other settings.</source><translation>%1 无法调优。它必须是单个数值，且在其他设置下会影响准确率。</translation></message>
<message><source>%1 is given more than one range.</source><translation>%1 被指定了不止一个范围。</translation></message>
<message><source>%1 others are nearer, so it is silent.</source><translation>另有 %1 个更近，所以它不响应。</translation></message>
<message><source>%1.whitening and %1.whitened_components are two ways to whiten; only one can be on.</source><translation>%1.whitening 和 %1.whitened_components 是两种白化方式，只能开启一种。</translation></message>
<message><source>A detector needs a plain chain of four layers and a linear classifier, without colour, competition, or regions, levels or unit length in its global pool. Train it with preset detector.</source><translation>检测器需要由四层组成的简单链和线性分类器，不能有颜色或竞争，全局池化也不能有区域、量化级或单位长度。请用预设 detector 训练。</translation></message>
<message><source>A prototype cannot be added to a dictionary with a learnt whitening.</source><translation>带有学习白化的字典不能添加原型。</translation></message>
<message><source>Across scales</source><translation>跨尺度</translation></message>
<message><source>At each place only so many prototypes of a size respond, the nearest. 0 is off.</source><translation>在每个位置，同一尺寸中只有这么多个最近的原型响应。0 为关闭。</translation></message>
<message><source>Best: %1.</source><translation>最佳：%1。</translation></message>
<message><source>CMA-ES tries settings a generation at a time, and moves toward those that scored best on the validation images. The winner is lucky on those, so it is judged on others.</source><translation>CMA-ES 逐代尝试设置，并移向在验证图像上得分最高的设置。胜者在这些图像上有运气成分，所以用另外的图像来评判。</translation></message>
<message><source>Choose a grey photograph, and watch the colour planes fall silent.</source><translation>选择一张灰度照片，观察颜色平面归于沉寂。</translation></message>
<message><source>Click other prototypes.</source><translation>点击其他原型。</translation></message>
<message><source>Colour gain</source><translation>颜色增益</translation></message>
<message><source>Cutting</source><translation>截取</translation></message>
<message><source>Cutting single windows, clustering many, or scrambling their values as a control.</source><translation>截取单个窗口、对许多窗口聚类，或打乱其数值作为对照。</translation></message>
<message><source>Divide by ‖x‖</source><translation>除以 ‖x‖</translation></message>
<message><source>Divide each feature by its deviation over the training images. Otherwise it is only centred.</source><translation>将每个特征除以其在训练图像上的标准差。否则只做中心化。</translation></message>
<message><source>Divide each response by the norm of its window. Otherwise by that of a white window.</source><translation>将每个响应除以其窗口的范数。否则除以白色窗口的范数。</translation></message>
<message><source>Does a second learnt layer help?</source><translation>第二个学习层有帮助吗？</translation></message>
<message><source>Each level is coarser than the last.</source><translation>每一级都比上一级更粗。</translation></message>
<message><source>Each was too slow, or its settings were refused.</source><translation>每个候选都太慢，或其设置被拒绝。</translation></message>
<message><source>Equal area</source><translation>等面积</translation></message>
<message><source>Even out each window's contrast, and compare so many of the principal components of many windows, scaled to a similar variance. 0 is off.</source><translation>均衡每个窗口的对比度，并比较由许多窗口得到的这么多个主成分（缩放到相近的方差）。0 为关闭。</translation></message>
<message><source>Grey − ½ = %1</source><translation>灰度 − ½ = %1</translation></message>
<message><source>Here the prototypes compete: at each place only the five nearest respond, and the rest are silent. A prototype's map is then nearly empty, and says where it beats all the others.</source><translation>这里原型相互竞争：每个位置只有最近的五个响应，其余保持沉默。因此一个原型的图几乎是空的，只显示它胜过其他原型的位置。</translation></message>
<message><source>It is winner %1 of %2, with the share r = %3.</source><translation>它是 %2 个胜者中的第 %1 个，份额 r = %3。</translation></message>
<message><source>Layer %1 has colour planes, so it must read the input.</source><translation>层 %1 有颜色平面，因此必须读取输入。</translation></message>
<message><source>Layer %1 matches %2 planes, and more than %3 need %1.sparse=true or %1.whitened_components.</source><translation>层 %1 匹配 %2 个平面，超过 %3 个时需要 %1.sparse=true 或 %1.whitened_components。</translation></message>
<message><source>Layer %1 would have more than %2 planes. Use fewer orientations.</source><translation>层 %1 的平面将超过 %2 个。请减少方向数。</translation></message>
<message><source>Learnt whitening</source><translation>学习白化</translation></message>
<message><source>Level step</source><translation>级间步长</translation></message>
<message><source>Made by</source><translation>生成方式</translation></message>
<message><source>Name a setting to tune, as in s1.gamma=0.1:1.</source><translation>请指定要调优的设置，例如 s1.gamma=0.1:1。</translation></message>
<message><source>Name some settings and their ranges above, and press Search. It tries values on your classes or, if you have none, on those of the example.</source><translation>在上方填写一些设置及其范围，然后按“搜索”。它会在你的类别上尝试各种取值；若没有类别，则使用示例的类别。</translation></message>
<message><source>No candidate could be used. %1</source><translation>没有可用的候选。%1</translation></message>
<message><source>No search yet</source><translation>尚未搜索</translation></message>
<message><source>Nothing beats the start.</source><translation>没有候选胜过起点。</translation></message>
<message><source>On %1 test images that the search never saw, it scores %2%, and the start %3%.</source><translation>在搜索从未见过的 %1 张测试图像上，它的得分为 %2%，起点为 %3%。</translation></message>
<message><source>One more plane, from a round filter with a centre and a surround.</source><translation>增加一个平面，来自具有中心和周边的圆形滤波器。</translation></message>
<message><source>Pool two neighbouring scales together. Otherwise each makes a band of its own.</source><translation>将两个相邻尺度一起池化。否则每个尺度各成一个频带。</translation></message>
<message><source>Quarters of an octave from one level to the next.</source><translation>相邻两级之间的四分之一倍频程数。</translation></message>
<message><source>Red − green = %1</source><translation>红 − 绿 = %1</translation></message>
<message><source>Scale the values of each image so that their squares add up to 1.</source><translation>缩放每张图像的值，使其平方和为 1。</translation></message>
<message><source>Set Made by to Random, which scrambles them. That is the control.</source><translation>把“生成方式”设为“随机”，它会打乱这些原型。这就是对照。</translation></message>
<message><source>Six more planes: this times the positive and the negative part of red − green, of yellow − blue, and of grey − ½. 0 is off.</source><translation>增加六个平面：此值乘以红 − 绿、黄 − 蓝、灰度 − ½ 各自的正部和负部。0 为关闭。</translation></message>
<message><source>Sparse prototypes over other prototypes need %1.learning=cut.</source><translation>建立在其他原型之上的稀疏原型需要 %1.learning=cut。</translation></message>
<message><source>Spot filter</source><translation>斑点滤波器</translation></message>
<message><source>Standardise features</source><translation>标准化特征</translation></message>
<message><source>The hardware model has no spot filter, colour or competition, and pools across scales.</source><translation>硬件模型没有斑点滤波器、颜色或竞争，并且跨尺度池化。</translation></message>
<message><source>The most accurate: colour, and clustered prototypes that compete</source><translation>最准确：颜色，以及相互竞争的聚类原型</translation></message>
<message><source>The part of its own colour, times %1, is %2.</source><translation>属于其自身颜色的部分乘以 %1，得 %2。</translation></message>
<message><source>The search</source><translation>搜索过程</translation></message>
<message><source>The settings to tune, each as KEY=LOW:HIGH. A setting's tooltip gives its key.</source><translation>要调优的设置，每个写作 键=下限:上限。设置的工具提示给出其键名。</translation></message>
<message><source>The side of the first band's windows. It must be even, except for blocks with a step of their own.</source><translation>第一个频带的窗口边长。除带有自定步长的块之外，必须为偶数。</translation></message>
<message><source>The windows of %1 have %2 values, and up to %3 can be whitened.</source><translation>%1 的窗口有 %2 个值，最多可白化 %3 个。</translation></message>
<message><source>The winners share by a softmax of this times their cosines.</source><translation>胜者按此值乘以各自余弦的 softmax 分配。</translation></message>
<message><source>Their cosine, after any whitening, is %1.</source><translation>它们的余弦（如有白化则在白化之后）为 %1。</translation></message>
<message><source>Toward better recognition</source><translation>迈向更好的识别</translation></message>
<message><source>Unit length</source><translation>单位长度</translation></message>
<message><source>What preset deep adds, one thing at a time.</source><translation>预设 deep 逐项增加了什么。</translation></message>
<message><source>Whitening and competition need %1.limited=false.</source><translation>白化和竞争需要 %1.limited=false。</translation></message>
<message><source>Whitening and competition need %1.metric=dot and %1.sparse=false. Set those first.</source><translation>白化和竞争需要 %1.metric=dot 且 %1.sparse=false。请先设置它们。</translation></message>
<message><source>Winners</source><translation>胜者数</translation></message>
<message><source>Winners' sharpness</source><translation>胜者锐度</translation></message>
<message><source>Yellow − blue = %1</source><translation>黄 − 蓝 = %1</translation></message>
<message><source>best so far</source><translation>目前最佳</translation></message>
<message><source>blue</source><translation>蓝</translation></message>
<message><source>candidate</source><translation>候选</translation></message>
<message><source>click a candidate to load it as B</source><translation>点击一个候选，将其载入为 B</translation></message>
<message><source>dark</source><translation>暗</translation></message>
<message><source>distance = −ln r = %1</source><translation>距离 = −ln r = %1</translation></message>
<message><source>green</source><translation>绿</translation></message>
<message><source>k-means</source><translation>k 均值</translation></message>
<message><source>light</source><translation>亮</translation></message>
<message><source>loading a candidate</source><translation>载入候选</translation></message>
<message><source>red</source><translation>红</translation></message>
<message><source>spot</source><translation>斑点</translation></message>
<message><source>validation accuracy, %</source><translation>验证准确率，%</translation></message>
<message><source>yellow</source><translation>黄</translation></message>
<message><source>|Σ g x| ÷ %1 = %2</source><translation>|Σ g x| ÷ %1 = %2</translation></message>
<message><source>“%1” is not of the form KEY=LOW:HIGH, with LOW below HIGH.</source><translation>“%1”不是 键=下限:上限 的形式（下限须小于上限）。</translation></message>
<message><source>Classic prototypes are cut at random places. These were made by k-means, so each is the mean of many similar windows. They look cleaner, yet they recognise no better than cut ones, and far better than random ones.</source><translation>经典原型取自随机位置。这些原型由 k 均值生成，每个都是许多相似窗口的均值。它们看起来更干净，但识别效果并不优于直接截取的原型，却远优于随机原型。</translation></message>
<message><source>Edges are not all that V1 sees. Here S1 also has a round spot filter, and planes that oppose red to green, yellow to blue and light to dark. On Caltech 101, these planes together gain nearly four points.</source><translation>V1 看到的不只是边缘。这里的 S1 还有一个圆形斑点滤波器，以及红绿、黄蓝和明暗对立的平面。在 Caltech 101 上，这些平面合计带来近四个百分点的提升。</translation></message>
<message><source>Not measurably on Caltech 101: one layer with as many features does as well. The command hmax reproduce ablation measures each ingredient.</source><translation>在 Caltech 101 上测不出差别：特征数相同的单层效果一样好。命令 hmax reproduce ablation 可测量每个要素。</translation></message>
<message><source>%1 %2 of its %3</source><translation>%1 个%2（共 %3）</translation></message>
<message><source>%1 The dump is as long as one map. To compare only that, name it with --map.</source><translation>%1 转储的长度等于一张图。若只比较该图，请用 --map 指定。</translation></message>
<message><source>%1 differs in %2 words, first at word %3 (%4): expected %5, found %6.</source><translation>%1 有 %2 个字不同，首个在第 %3 个字（%4）：应为 %5，实为 %6。</translation></message>
<message><source>%1 prototypes fit nowhere, since the largest band has a side of %2. They take memory and give no feature. Leave their sizes out of s2.sizes, or raise input.size.</source><translation>%1 个原型无处可放，因为最大频带的边长为 %2。它们占用存储却不产生特征。请从 s2.sizes 中去掉这些尺寸，或增大 input.size。</translation></message>
<message><source>%1 · accuracy %2%</source><translation>%1 · 准确率 %2%</translation></message>
<message><source>Accuracy</source><translation>准确率</translation></message>
<message><source>Accuracy against cost</source><translation>准确率与成本</translation></message>
<message><source>Agreement</source><translation>一致性</translation></message>
<message><source>At size %1 the rounded filters are not each even or odd, or one angle uses a filter twice. The Verilog cannot fold them. Raise datapath.coefficient_bits, or lower s1.rank.</source><translation>尺寸 %1 的取整滤波器并非都是偶或奇对称，或某个角度重复使用了同一滤波器，Verilog 无法折叠。请增大 datapath.coefficient_bits 或减小 s1.rank。</translation></message>
<message><source>Block RAMs</source><translation>块 RAM</translation></message>
<message><source>By part</source><translation>按部件</translation></message>
<message><source>C1 and bands</source><translation>C1 与频带</translation></message>
<message><source>Choose a Folder for the Verilog</source><translation>选择 Verilog 的文件夹</translation></message>
<message><source>Cycles for each pixel of a pass. Each multiplier serves that many taps, so S1 is smaller and slower.</source><translation>每遍中每个像素的周期数。每个乘法器处理这么多抽头，因此 S1 更小也更慢。</translation></message>
<message><source>DSPs</source><translation>DSP</translation></message>
<message><source>Device</source><translation>器件</translation></message>
<message><source>Even the present widths lose %1 points. Start from wider ones, or allow a greater loss.</source><translation>当前位宽已损失 %1 个百分点。请从更宽的位宽开始，或允许更大的损失。</translation></message>
<message><source>Find the smallest design for this many images a second:</source><translation>寻找达到以下每秒图像数的最小设计：</translation></message>
<message><source>First-pass memory</source><translation>第一遍存储器</translation></message>
<message><source>Fit the Device</source><translation>适配器件</translation></message>
<message><source>Fit…</source><translation>适配…</translation></message>
<message><source>Input FIFO</source><translation>输入 FIFO</translation></message>
<message><source>It fits, and takes %1 images a second.</source><translation>可以容纳，每秒处理 %1 张图像。</translation></message>
<message><source>It holds no timeline. That needs a $timescale, and the variables activity and image in scopes such as s1 and s2. make sim writes such a file.</source><translation>其中没有时间线。需要 $timescale，以及 s1、s2 等作用域中的变量 activity 和 image。make sim 会写出这样的文件。</translation></message>
<message><source>It holds the Makefile of another project. Choose a folder of its own.</source><translation>其中有另一个项目的 Makefile。请选择单独的文件夹。</translation></message>
<message><source>Its $timescale, “%1”, is not a time.</source><translation>其 $timescale“%1”不是时间。</translation></message>
<message><source>Its C2 has other units than the reference's, so only their accuracies can be compared.</source><translation>其 C2 单元与参照不同，因此只能比较准确率。</translation></message>
<message><source>LUTs, thousands</source><translation>LUT（千）</translation></message>
<message><source>Lay a Simulation over the Timeline</source><translation>将仿真叠加到时间线</translation></message>
<message><source>Lower every width while the accuracy on your classes falls by at most these points:</source><translation>在您的类别上准确率下降不超过以下百分点的前提下，降低所有位宽：</translation></message>
<message><source>Narrower widths failed on those images first, so this figure is somewhat hopeful.</source><translation>更窄的位宽先前在这些图像上未通过，因此该数值略偏乐观。</translation></message>
<message><source>No design reaches %1 images a second at %2 MHz. Raise hardware.clock_mhz, or lower input.size.</source><translation>没有设计能在 %2 MHz 下达到每秒 %1 张图像。请提高 hardware.clock_mhz 或减小 input.size。</translation></message>
<message><source>Norm N</source><translation>范数 N</translation></message>
<message><source>On %1 images that did not choose the widths, they give %2%, against %3% in floating point. The loss is %4 points (95% interval %5 to %6).</source><translation>在未参与选择位宽的 %1 张图像上准确率为 %2%，浮点为 %3%。损失 %4 个百分点（95% 区间 %5 至 %6）。</translation></message>
<message><source>Paper's multipliers</source><translation>论文计数的乘法器</translation></message>
<message><source>Response R</source><translation>响应 R</translation></message>
<message><source>S1 normaliser</source><translation>S1 归一化器</translation></message>
<message><source>S1 reuse</source><translation>S1 复用</translation></message>
<message><source>S2 and C2</source><translation>S2 与 C2</translation></message>
<message><source>Second pass</source><translation>第二遍</translation></message>
<message><source>Sending and classifying C2 would take %1 cycles, which is longer than an image does. Use fewer prototypes or classes, or raise hardware.reuse.</source><translation>发送并分类 C2 需要 %1 个周期，比处理一张图像还长。请减少原型或类别，或增大 hardware.reuse。</translation></message>
<message><source>Simulated</source><translation>仿真</translation></message>
<message><source>Simulation…</source><translation>仿真…</translation></message>
<message><source>The %1 is too small: the design needs %2.</source><translation>%1 太小：该设计需要 %2。</translation></message>
<message><source>The FPGA that the design must fit.</source><translation>设计必须适配的 FPGA。</translation></message>
<message><source>The Verilog classifier is linear in the distances. Train with classifier.kind=svm or ridge, c2.output=distance and c2.levels=0.</source><translation>Verilog 分类器是距离的线性函数。请用 classifier.kind=svm 或 ridge、c2.output=distance 和 c2.levels=0 训练。</translation></message>
<message><source>The Verilog has no whitening.</source><translation>Verilog 不支持白化。</translation></message>
<message><source>The Verilog needs %1=%2, and it is %3.</source><translation>Verilog 需要 %1=%2，而当前为 %3。</translation></message>
<message><source>The Verilog needs a prototype of each size.</source><translation>Verilog 需要每种尺寸至少一个原型。</translation></message>
<message><source>The Verilog takes %1 to %2 %3, and this design has %4.</source><translation>Verilog 支持 %1 至 %2 个%3，而该设计有 %4 个。</translation></message>
<message><source>The vector has no map “%1”. Its comments name them, as in “%2”.</source><translation>向量中没有图“%1”。其注释给出了名称，例如“%2”。</translation></message>
<message><source>This is the smallest design for %1 images a second.</source><translation>这是达到每秒 %1 张图像的最小设计。</translation></message>
<message><source>Train again before you export the Verilog.</source><translation>导出 Verilog 前请重新训练。</translation></message>
<message><source>Value Change Dump (*.vcd)</source><translation>值变转储 (*.vcd)</translation></message>
<message><source>Veri&amp;log…</source><translation>Verilog(&amp;L)…</translation></message>
<message><source>What each design is judged by</source><translation>评判各设计的依据</translation></message>
<message><source>Window energy</source><translation>窗口能量</translation></message>
<message><source>Window sum</source><translation>窗口和</translation></message>
<message><source>accuracy measured on %1 classes, cost modelled</source><translation>准确率在 %1 个类别上实测，成本为模型估计</translation></message>
<message><source>accuracy, %</source><translation>准确率（%）</translation></message>
<message><source>angles</source><translation>角度</translation></message>
<message><source>as Yosys would count them</source><translation>按 Yosys 的计数方式</translation></message>
<message><source>block RAMs</source><translation>块 RAM</translation></message>
<message><source>cells a side of a prototype</source><translation>原型每边单元</translation></message>
<message><source>filters at once</source><translation>并行滤波器</translation></message>
<message><source>floating point</source><translation>浮点</translation></message>
<message><source>lanes</source><translation>通道</translation></message>
<message><source>pixels a side</source><translation>每边像素</translation></message>
<message><source>registers</source><translation>寄存器</translation></message>
<message><source>simulated</source><translation>仿真</translation></message>
<message><source>thin bars: simulated, from %1</source><translation>细条：仿真结果，来自 %1</translation></message>
<message><source>“%1” is not a time after %2.</source><translation>“%1”不是 %2 之后的时间。</translation></message>
<message><source>A C1 neuron fires as soon as its first input does. The first is the strongest, so the time of its spike tells the maximum.</source><translation>C1 神经元在第一个输入放电时随即放电。最先到达的就是最强的，所以其脉冲时刻给出最大值。</translation></message>
<message><source>A cell that has not fired by then gives 0. The weakest responses need 20 ms.</source><translation>届时仍未放电的细胞给出 0。最弱的响应需要 20 毫秒。</translation></message>
<message><source>A is the exact maximum, and B is read from spikes. Weak responses need the most time, so they are the first to be lost.</source><translation>A 是精确最大值，B 由脉冲读出。弱响应所需时间最长，因此最先丢失。</translation></message>
<message><source>A maximum from spikes</source><translation>由脉冲得到最大值</translation></message>
<message><source>Do the later inputs change the answer?</source><translation>较晚的输入会改变结果吗？</translation></message>
<message><source>First spikes, ms</source><translation>首个脉冲（毫秒）</translation></message>
<message><source>HMAX takes the maximum. The mean shows why, and spikes show how neurons could find it.</source><translation>HMAX 取最大值。均值说明其原因，脉冲则展示神经元如何求得它。</translation></message>
<message><source>How real neurons could compute what C1 does.</source><translation>真实神经元如何完成 C1 的计算。</translation></message>
<message><source>Layer %1 pools a match, which has too many cells to be simulated as spiking neurons.</source><translation>层 %1 汇聚的是匹配层，其细胞太多，无法模拟为脉冲神经元。</translation></message>
<message><source>Lower Time allowed to 10 ms. Only the strong edges remain.</source><translation>把允许时间降到 10 毫秒，只剩下强边缘。</translation></message>
<message><source>Neurons send spikes, not numbers. Here each S1 response drives one simulated neuron, and a stronger response makes it fire sooner.</source><translation>神经元发出的是脉冲而非数字。这里每个 S1 响应驱动一个模拟神经元，响应越强，放电越早。</translation></message>
<message><source>No spike came in the time allowed, which stands for 0.</source><translation>允许时间内没有脉冲，代表 0。</translation></message>
<message><source>No. The neuron has fired before they arrive.</source><translation>不会。它们到达之前神经元已经放电。</translation></message>
<message><source>Noise, mV</source><translation>噪声（毫伏）</translation></message>
<message><source>Raise Noise to 3 mV. The dots scatter, and the first comes earlier.</source><translation>把噪声提高到 3 毫伏。各点变得分散，第一个来得更早。</translation></message>
<message><source>Real neurons are noisy. Among a hundred inputs, some weak one is likely to fire early by chance.</source><translation>真实神经元有噪声。上百个输入中，很可能有某个弱输入偶然提前放电。</translation></message>
<message><source>Spikes</source><translation>脉冲</translation></message>
<message><source>The cell fired after %1 ms, which stands for %2.</source><translation>细胞在 %1 毫秒后放电，代表 %2。</translation></message>
<message><source>The exact maximum against spikes</source><translation>精确最大值对比脉冲</translation></message>
<message><source>The spikes of its %1 inputs</source><translation>其 %1 个输入的脉冲</translation></message>
<message><source>The standard deviation of a resting cell's voltage.</source><translation>静息细胞电压的标准差。</translation></message>
<message><source>Time allowed, ms</source><translation>允许时间（毫秒）</translation></message>
<message><source>Voltages</source><translation>电压</translation></message>
<message><source>Watch the first spikes spread from the strongest edges to the faintest.</source><translation>观察首批脉冲从最强的边缘扩散到最弱的边缘。</translation></message>
<message><source>Watch the spikes in slow motion</source><translation>慢动作观看脉冲</translation></message>
<message><source>first spike, ms</source><translation>首个脉冲（毫秒）</translation></message>
<message><source>mV</source><translation>毫伏</translation></message>
<message><source>middling input</source><translation>中等输入</translation></message>
<message><source>one dot a cell</source><translation>每个细胞一个点</translation></message>
<message><source>strongest input</source><translation>最强输入</translation></message>
<message><source>until just after the first spike</source><translation>直到首个脉冲之后不久</translation></message>
<message><source>%1 response</source><translation>%1 响应</translation></message>
<message><source>Compute on the &amp;GPU</source><translation>在 GPU 上计算(&amp;G)</translation></message>
<message><source>The GPU failed with Vulkan's error %1. Use the CPU.</source><translation>GPU 出错，Vulkan 错误码 %1。请使用 CPU。</translation></message>
<message><source>The GPU is out of memory for this. Lower input.size or the number of threads, or use the CPU.</source><translation>GPU 内存不足。请减小 input.size 或线程数，或使用 CPU。</translation></message>
<message><source>The GPU needs Vulkan, which is not installed. On Debian that is libvulkan1, with your card's driver.</source><translation>GPU 需要 Vulkan，但尚未安装。在 Debian 上为 libvulkan1 及显卡驱动。</translation></message>
<message><source>The back end cannot be “%1”. It is cpu or gpu.</source><translation>后端不能是“%1”，只能是 cpu 或 gpu。</translation></message>
<message><source>There is no GPU with a working Vulkan driver. Install your card's driver, or use the CPU.</source><translation>没有带可用 Vulkan 驱动的 GPU。请安装显卡驱动，或使用 CPU。</translation></message>
</context>
</TS>
