<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-translated. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
<name>hmax</name>
<message><source>Menus</source><translation>Menüs</translation></message>
<message><source>&amp;File</source><translation>&amp;Datei</translation></message>
<message><source>Open</source><translation>Öffnen</translation></message>
<message><source>Open a &amp;Folder…</source><translation>&amp;Ordner öffnen…</translation></message>
<message><source>Ctrl+Shift+O</source><translation>Ctrl+Shift+O</translation></message>
<message><source>Open a Folder of Images</source><translation>Bildordner öffnen</translation></message>
<message><source>&amp;Paste</source><translation>&amp;Einfügen</translation></message>
<message><source>&amp;Bundled Photographs</source><translation>Mitgelieferte &amp;Fotos</translation></message>
<message><source>&amp;Recent</source><translation>&amp;Zuletzt geöffnet</translation></message>
<message><source>Order the Images by a &amp;List…</source><translation>Bilder nach einer &amp;Liste ordnen…</translation></message>
<message><source>Open a Stimulus List</source><translation>Reizliste öffnen</translation></message>
<message><source>Lists (*.csv *.tsv *.txt)</source><translation>Listen (*.csv *.tsv *.txt)</translation></message>
<message><source>&amp;Save the Workspace</source><translation>Arbeitsbereich &amp;speichern</translation></message>
<message><source>Save the Workspace &amp;As…</source><translation>Arbeitsbereich speichern &amp;unter…</translation></message>
<message><source>Ctrl+Shift+S</source><translation>Ctrl+Shift+S</translation></message>
<message><source>Open Se&amp;ttings…</source><translation>Eins&amp;tellungen öffnen…</translation></message>
<message><source>Open Settings</source><translation>Einstellungen öffnen</translation></message>
<message><source>Settings (*.json)</source><translation>Einstellungen (*.json)</translation></message>
<message><source>opening settings</source><translation>Einstellungen öffnen</translation></message>
<message><source>&amp;Quit</source><translation>Bee&amp;nden</translation></message>
<message><source>Ctrl+Q</source><translation>Ctrl+Q</translation></message>
<message><source>Ctrl+K</source><translation>Ctrl+K</translation></message>
<message><source>&amp;Freeze or Resume</source><translation>&amp;Anhalten oder fortsetzen</translation></message>
<message><source>Ctrl+Space</source><translation>Ctrl+Space</translation></message>
<message><source>No camera found</source><translation>Keine Kamera gefunden</translation></message>
<message><source>&amp;Dictionary</source><translation>Le&amp;xikon</translation></message>
<message><source>&amp;Open a Model or Dictionary…</source><translation>&amp;Modell oder Lexikon öffnen…</translation></message>
<message><source>Open a Model</source><translation>Modell öffnen</translation></message>
<message><source>MAT files (*.mat)</source><translation>MAT-Dateien (*.mat)</translation></message>
<message><source>&amp;Learn from a Folder…</source><translation>Aus einem Ordner &amp;lernen…</translation></message>
<message><source>Learn from a Folder</source><translation>Aus einem Ordner lernen</translation></message>
<message><source>&amp;Calibrate on a Folder…</source><translation>Mit einem Ordner &amp;kalibrieren…</translation></message>
<message><source>Calibrate on a Folder</source><translation>Mit einem Ordner kalibrieren</translation></message>
<message><source>Use the &amp;Bundled Photographs</source><translation>Mitgelieferte &amp;Fotos verwenden</translation></message>
<message><source>using the bundled photographs</source><translation>mitgelieferte Fotos verwenden</translation></message>
<message><source>&amp;Dictionary: %1</source><translation>Le&amp;xikon: %1</translation></message>
<message><source>&amp;Compare A/B</source><translation>&amp;Vergleich A/B</translation></message>
<message><source>&amp;Pin These Settings as A</source><translation>Diese Einstellungen als A &amp;fixieren</translation></message>
<message><source>Ctrl+P</source><translation>Ctrl+P</translation></message>
<message><source>pinning A</source><translation>A fixieren</translation></message>
<message><source>S&amp;wap A and B</source><translation>A und B &amp;tauschen</translation></message>
<message><source>swapping A and B</source><translation>A und B tauschen</translation></message>
<message><source>&amp;Stop Comparing</source><translation>Vergleich &amp;beenden</translation></message>
<message><source>Ctrl+Shift+P</source><translation>Ctrl+Shift+P</translation></message>
<message><source>unpinning A</source><translation>A lösen</translation></message>
<message><source>This comparison starts from preset classic, since it does not go with your settings: %1</source><translation>Dieser Vergleich geht vom Profil classic aus, da er nicht zu Ihren Einstellungen passt: %1</translation></message>
<message><source>Ctrl+Shift+Z</source><translation>Ctrl+Shift+Z</translation></message>
<message><source>Ctrl+Y</source><translation>Ctrl+Y</translation></message>
<message><source>Sketch pad</source><translation>Zeichenfläche</translation></message>
<message><source>Ctrl+I</source><translation>Ctrl+I</translation></message>
<message><source>The clipboard holds no image and no file.</source><translation>Die Zwischenablage enthält weder ein Bild noch eine Datei.</translation></message>
<message><source>&amp;Figure…</source><translation>&amp;Abbildung…</translation></message>
<message><source>Ctrl+E</source><translation>Ctrl+E</translation></message>
<message><source>&amp;Dissimilarities of the Open Images</source><translation>&amp;Unähnlichkeiten der offenen Bilder</translation></message>
<message><source>F&amp;eatures of the Open Images</source><translation>M&amp;erkmale der offenen Bilder</translation></message>
<message><source>%1…</source><translation>%1…</translation></message>
<message><source>&amp;Model…</source><translation>&amp;Modell…</translation></message>
<message><source>&amp;Settings…</source><translation>E&amp;instellungen…</translation></message>
<message><source>Hardware &amp;Timeline…</source><translation>Hardware-&amp;Zeitleiste…</translation></message>
<message><source>&amp;ROMs and Test Vectors…</source><translation>&amp;ROMs und Testvektoren…</translation></message>
<message><source>Record</source><translation>Aufnehmen</translation></message>
<message><source>Video</source><translation>Video</translation></message>
<message><source>Record the &amp;Window…</source><translation>&amp;Fenster aufnehmen…</translation></message>
<message><source>Ctrl+R</source><translation>Ctrl+R</translation></message>
<message><source>Record the In&amp;variance Sweep…</source><translation>In&amp;varianz-Sweep aufnehmen…</translation></message>
<message><source>Stop &amp;Recording</source><translation>Aufnahme &amp;beenden</translation></message>
<message><source>Wrote %1.</source><translation>%1 wurde geschrieben.</translation></message>
<message><source>Export a Table</source><translation>Tabelle exportieren</translation></message>
<message><source>NumPy array</source><translation>NumPy-Array</translation></message>
<message><source>MAT file</source><translation>MAT-Datei</translation></message>
<message><source>Table</source><translation>Tabelle</translation></message>
<message><source>Export the Timeline</source><translation>Zeitleiste exportieren</translation></message>
<message><source>Value Change Dump</source><translation>Value Change Dump</translation></message>
<message><source>Chrome trace</source><translation>Chrome-Trace</translation></message>
<message><source>Choose a Folder for the ROMs and Test Vectors</source><translation>Ordner für ROMs und Testvektoren wählen</translation></message>
<message><source>Save the Model</source><translation>Modell speichern</translation></message>
<message><source>Save the Settings</source><translation>Einstellungen speichern</translation></message>
<message><source>Settings</source><translation>Einstellungen</translation></message>
<message><source>&amp;Export</source><translation>&amp;Export</translation></message>
<message><source>&amp;View</source><translation>&amp;Ansicht</translation></message>
<message><source>&amp;Lessons</source><translation>&amp;Lektionen</translation></message>
<message><source>Ctrl+%1</source><translation>Ctrl+%1</translation></message>
<message><source>&amp;Usual Layout</source><translation>Standard&amp;layout</translation></message>
<message><source>Ctrl+0</source><translation>Ctrl+0</translation></message>
<message><source>&amp;Dark</source><translation>&amp;Dunkel</translation></message>
<message><source>Ctrl+D</source><translation>Ctrl+D</translation></message>
<message><source>P&amp;resentation</source><translation>&amp;Präsentation</translation></message>
<message><source>F11</source><translation>F11</translation></message>
<message><source>&amp;Language</source><translation>&amp;Sprache</translation></message>
<message><source>&amp;Shortcuts</source><translation>&amp;Tastenkürzel</translation></message>
<message><source>F1</source><translation>F1</translation></message>
<message><source>As the System</source><translation>Wie im System</translation></message>
<message><source>Only images and files on this computer can be dropped here.</source><translation>Hier lassen sich nur Bilder und Dateien von diesem Computer ablegen.</translation></message>
<message><source>recording a sweep</source><translation>Sweep aufnehmen</translation></message>
<message><source>opening</source><translation>Öffnen</translation></message>
<message><source>%1 files of the workspace were left out. %2</source><translation>%1 Dateien des Arbeitsbereichs wurden ausgelassen. %2</translation></message>
<message><source>Save the Workspace</source><translation>Arbeitsbereich speichern</translation></message>
<message><source>Workspace</source><translation>Arbeitsbereich</translation></message>
<message><source>Store the Frames?</source><translation>Frames speichern?</translation></message>
<message><source>Store %1 taught or camera frames in a folder beside the workspace? Otherwise they are left out.</source><translation>%1 angelernte Frames oder Kameraframes in einem Ordner neben dem Arbeitsbereich speichern? Sonst werden sie ausgelassen.</translation></message>
<message><source>Unsaved Work</source><translation>Ungespeicherte Arbeit</translation></message>
<message><source>The taught classes or the model are in no file yet. Save them in a workspace?</source><translation>Die angelernten Klassen oder das Modell stehen noch in keiner Datei. In einem Arbeitsbereich speichern?</translation></message>
<message><source>cancelling</source><translation>Abbrechen</translation></message>
<message><source>Another task is still running. Wait for it, or cancel it.</source><translation>Eine andere Aufgabe läuft noch. Warten Sie, oder brechen Sie sie ab.</translation></message>
<message><source>the taught classes</source><translation>die angelernten Klassen</translation></message>
<message><source>Up to %1 frames can be taught. For more, save them in one folder a class.</source><translation>Bis zu %1 Frames lassen sich anlernen. Für mehr speichern Sie sie in einem Ordner je Klasse.</translation></message>
<message><source>loading a design</source><translation>Entwurf laden</translation></message>
<message><source>There are no classes yet. Choose a folder of classes, or teach some.</source><translation>Es gibt noch keine Klassen. Wählen Sie einen Klassenordner, oder lernen Sie Klassen an.</translation></message>
<message><source>training</source><translation>Training</translation></message>
<message><source>The first %1 of %2 images are used.</source><translation>Die ersten %1 von %2 Bildern werden verwendet.</translation></message>
<message><source>Live source</source><translation>Live-Quelle</translation></message>
<message><source>Read a GStreamer pipeline that ends in appsink, as a camera.</source><translation>Eine GStreamer-Pipeline, die auf appsink endet, als Kamera lesen.</translation></message>
<message><source>%1 G</source><translation>%1 G</translation></message>
<message><source>%1 M</source><translation>%1 M</translation></message>
<message><source>%1 k</source><translation>%1 k</translation></message>
<message><source>A and B have the same settings. Change one in the form to make B differ.</source><translation>A und B haben dieselben Einstellungen. Ändern Sie eine im Formular, damit B abweicht.</translation></message>
<message><source>A: %1   ·   B: %2</source><translation>A: %1   ·   B: %2</translation></message>
<message><source>as pinned</source><translation>wie fixiert</translation></message>
<message><source>as in the form</source><translation>wie im Formular</translation></message>
<message><source>For the accuracy of A and B, press Train in Recognition.</source><translation>Für die Genauigkeit von A und B drücken Sie „Trainieren“ unter „Erkennung“.</translation></message>
<message><source>S2</source><translation>S2</translation></message>
<message><source>A and B have no prototype size in common.</source><translation>A und B haben keine Prototypgröße gemeinsam.</translation></message>
<message><source>RMS error</source><translation>RMS-Fehler</translation></message>
<message><source>ms, A / B</source><translation>ms, A / B</translation></message>
<message><source>operations, A / B</source><translation>Op., A / B</translation></message>
<message><source>Input</source><translation>Eingabe</translation></message>
<message><source>S1</source><translation>S1</translation></message>
<message><source>C1</source><translation>C1</translation></message>
<message><source>C2</source><translation>C2</translation></message>
<message><source>Whole layers</source><translation>Ganze Schichten</translation></message>
<message><source>measured</source><translation>gemessen</translation></message>
<message><source>%1 of %2 winners moved</source><translation>%1 von %2 Siegern versetzt</translation></message>
<message><source>%1 shown</source><translation>%1 gezeigt</translation></message>
<message><source>B: %1</source><translation>B: %1</translation></message>
<message><source>A</source><translation>A</translation></message>
<message><source>B</source><translation>B</translation></message>
<message><source>A | B</source><translation>A | B</translation></message>
<message><source>B − A: %1</source><translation>B − A: %1</translation></message>
<message><source>B − A</source><translation>B − A</translation></message>
<message><source>Nothing to compare yet</source><translation>Noch nichts zu vergleichen</translation></message>
<message><source>Pixels</source><translation>Pixel</translation></message>
<message><source>Coefficients</source><translation>Koeffizienten</translation></message>
<message><source>First pass</source><translation>1. Durchlauf</translation></message>
<message><source>Prototypes</source><translation>Prototypen</translation></message>
<message><source>S2 sums</source><translation>S2-Summen</translation></message>
<message><source>bits</source><translation>Bits</translation></message>
<message><source>width</source><translation>Breite</translation></message>
<message><source>worst</source><translation>max.</translation></message>
<message><source>seen</source><translation>erreicht</translation></message>
<message><source>overflows</source><translation>Überläufe</translation></message>
<message><source>Signals</source><translation>Signale</translation></message>
<message><source>worst case modelled, the rest measured</source><translation>Worst Case modelliert, Rest gemessen</translation></message>
<message><source>shaded: what fits</source><translation>schattiert: was passt</translation></message>
<message><source>bits needed</source><translation>nötige Bits</translation></message>
<message><source>No overflow</source><translation>Kein Überlauf</translation></message>
<message><source>The datapath is in floating point</source><translation>Der Datenpfad rechnet in Gleitkomma</translation></message>
<message><source>Choose preset fpga, or turn on Integers in the settings, to see each signal's bits.</source><translation>Wählen Sie das Profil fpga oder schalten Sie in den Einstellungen „Ganzzahlen“ ein, um die Bits jedes Signals zu sehen.</translation></message>
<message><source>Prototypes %1 to %2 of %3</source><translation>Prototypen %1 bis %2 von %3</translation></message>
<message><source>with source and distance</source><translation>mit Quelle und Distanz</translation></message>
<message><source>Best match of #%1</source><translation>Bester Treffer für #%1</translation></message>
<message><source>drag a box for a new one</source><translation>Rahmen ziehen für neuen</translation></message>
<message><source>frame (0 is the latest)</source><translation>Frame, ab dem neuesten</translation></message>
<message><source>distance</source><translation>Distanz</translation></message>
<message><source>Its best images</source><translation>Seine besten Bilder</translation></message>
<message><source>of %1 open</source><translation>von %1 offenen</translation></message>
<message><source>1 − correlation</source><translation>1 − Korrelation</translation></message>
<message><source>The pair: %1 at %2</source><translation>Das Paar: %1 in %2</translation></message>
<message><source>boxed where it fits better</source><translation>umrahmt, wo es besser passt</translation></message>
<message><source>Rank correlation of A's and B's dissimilarities: %1</source><translation>Rangkorrelation der Unähnlichkeiten von A und B: %1</translation></message>
<message><source>Dissimilarity of the open images</source><translation>Unähnlichkeit der offenen Bilder</translation></message>
<message><source>Bank</source><translation>Bank</translation></message>
<message><source>range per map</source><translation>Skala je Karte</translation></message>
<message><source>Exact kernel</source><translation>Exakter Kern</translation></message>
<message><source>exact</source><translation>exakt</translation></message>
<message><source>Exact kernel less rank %1</source><translation>Exakter Kern minus Rang %1</translation></message>
<message><source>rest</source><translation>Rest</translation></message>
<message><source>Term %1</source><translation>Term %1</translation></message>
<message><source>term %1</source><translation>Term %1</translation></message>
<message><source>Rank %1</source><translation>Rang %1</translation></message>
<message><source>rank %1</source><translation>Rang %1</translation></message>
<message><source>SVD</source><translation>SVD</translation></message>
<message><source>rest %1%</source><translation>Rest %1%</translation></message>
<message><source>term</source><translation>Term</translation></message>
<message><source>Singular values</source><translation>Singulärwerte</translation></message>
<message><source>error · multiplies a pixel · ms</source><translation>Fehler · Multipl. je Pixel · ms</translation></message>
<message><source>In space</source><translation>Ortsraum</translation></message>
<message><source>In frequency</source><translation>Frequenzraum</translation></message>
<message><source>±%1 cycles a pixel</source><translation>±%1 Zyklen je Pixel</translation></message>
<message><source>time measured for each filter alone, on %1 × %1 pixels</source><translation>Zeit je Filter einzeln gemessen, auf %1 × %1 Pixeln</translation></message>
<message><source>Error and cost</source><translation>Fehler und Kosten</translation></message>
<message><source>column</source><translation>Spalte</translation></message>
<message><source>row</source><translation>Zeile</translation></message>
<message><source>Separable factors</source><translation>Separable Faktoren</translation></message>
<message><source>real solid, imaginary dashed</source><translation>reell voll, imaginär gestrichelt</translation></message>
<message><source>Box derivative</source><translation>Box-Ableitung</translation></message>
<message><source>8 corners at any size</source><translation>8 Ecken bei jeder Größe</translation></message>
<message><source>loading into the FIFO</source><translation>lädt in den FIFO</translation></message>
<message><source>overhead (fitted)</source><translation>Overhead (angepasst)</translation></message>
<message><source>first pass of size %1</source><translation>erster Durchlauf der Größe %1</translation></message>
<message><source>second pass of size %1</source><translation>zweiter Durchlauf der Größe %1</translation></message>
<message><source>stalled until S2 has read band %1</source><translation>wartet, bis S2 Band %1 gelesen hat</translation></message>
<message><source>pooling into band %1</source><translation>Pooling in Band %1</translation></message>
<message><source>matching %1 × %1 prototypes in band %2</source><translation>vergleicht Prototypen mit %1 × %1 in Band %2</translation></message>
<message><source>keeping the least distances of band %1</source><translation>behält die kleinsten Distanzen von Band %1</translation></message>
<message><source>being written by C1</source><translation>wird von C1 beschrieben</translation></message>
<message><source>full, waiting for S2</source><translation>voll, wartet auf S2</translation></message>
<message><source>being read by S2</source><translation>wird von S2 gelesen</translation></message>
<message><source>Band %1</source><translation>Band %1</translation></message>
<message><source>stall</source><translation>Stau</translation></message>
<message><source>write</source><translation>schreibt</translation></message>
<message><source>full</source><translation>voll</translation></message>
<message><source>read</source><translation>liest</translation></message>
<message><source>%1, image %2: %3 · cycles %4 to %5 (%6)</source><translation>%1, Bild %2: %3 · Takte %4 bis %5 (%6)</translation></message>
<message><source>FIFO</source><translation>FIFO</translation></message>
<message><source>Band memories</source><translation>Bandspeicher</translation></message>
<message><source>images a second</source><translation>Bilder/s</translation></message>
<message><source>latency, ms</source><translation>Latenz, ms</translation></message>
<message><source>bottleneck</source><translation>Engpass</translation></message>
<message><source>%1 too large</source><translation>%1 zu groß</translation></message>
<message><source>cycles, coloured by image</source><translation>Takte, nach Bild gefärbt</translation></message>
<message><source>milliseconds, coloured by image</source><translation>Millisekunden, nach Bild gefärbt</translation></message>
<message><source>%1 × %1 pixels at %2 MHz</source><translation>%1 × %1 Pixel bei %2 MHz</translation></message>
<message><source>Modelled pipeline</source><translation>Modellierte Pipeline</translation></message>
<message><source>Performance</source><translation>Leistung</translation></message>
<message><source>published: preset fpga</source><translation>publiziert: Profil fpga</translation></message>
<message><source>Where the cycles go</source><translation>Wohin die Takte gehen</translation></message>
<message><source>modelled</source><translation>modelliert</translation></message>
<message><source>Resources</source><translation>Ressourcen</translation></message>
<message><source>This cannot be built</source><translation>Das lässt sich nicht bauen</translation></message>
<message><source>Band</source><translation>Band</translation></message>
<message><source>published</source><translation>publiziert</translation></message>
<message><source>Images a second</source><translation>Bilder je Sekunde</translation></message>
<message><source>Period, cycles</source><translation>Periode, Takte</translation></message>
<message><source>Latency, ms</source><translation>Latenz, ms</translation></message>
<message><source>Bottleneck</source><translation>Engpass</translation></message>
<message><source>cycles</source><translation>Takte</translation></message>
<message><source>share</source><translation>Anteil</translation></message>
<message><source>S1 filters</source><translation>S1 filtert</translation></message>
<message><source>S1 overhead (fitted)</source><translation>S1-Overhead (Fit)</translation></message>
<message><source>S1 waits for memory</source><translation>S1 wartet auf Speicher</translation></message>
<message><source>S1 waits for a frame</source><translation>S1 wartet auf Frame</translation></message>
<message><source>S2 matches</source><translation>S2 vergleicht</translation></message>
<message><source>S2 waits for a band</source><translation>S2 wartet auf Band</translation></message>
<message><source>Frames dropped</source><translation>Frames verworfen</translation></message>
<message><source>device</source><translation>Chip</translation></message>
<message><source>Prototypes, Mibit</source><translation>Prototypen, Mibit</translation></message>
<message><source>Registers</source><translation>Register</translation></message>
<message><source>LUTs</source><translation>LUTs</translation></message>
<message><source>Power, W</source><translation>Leistung, W</translation></message>
<message><source>memory, Mibit</source><translation>Speicher, Mibit</translation></message>
<message><source>period, 1000 cycles</source><translation>Periode, 1000 Takte</translation></message>
<message><source>Nothing to follow</source><translation>Nichts zu verfolgen</translation></message>
<message><source>This map is empty, or this prototype fits nowhere in the image.</source><translation>Diese Karte ist leer, oder dieser Prototyp passt nirgends ins Bild.</translation></message>
<message><source>what the unit sees</source><translation>was die Einheit sieht</translation></message>
<message><source>row %1, column %2</source><translation>Zeile %1, Spalte %2</translation></message>
<message><source>Σ g x = %1 and ‖x‖ = %2</source><translation>Σ g x = %1 und ‖x‖ = %2</translation></message>
<message><source>unknown</source><translation>unbekannt</translation></message>
<message><source>Inhibition cuts at %1, which leaves %2.</source><translation>Die Hemmung schneidet bei %1 ab; es bleibt %2.</translation></message>
<message><source>In integers it is %1.</source><translation>In Ganzzahlen ist es %1.</translation></message>
<message><source>window x</source><translation>Fenster x</translation></message>
<message><source>× kernel g</source><translation>× Kern g</translation></message>
<message><source>= products</source><translation>= Produkte</translation></message>
<message><source>power</source><translation>Potenz</translation></message>
<message><source>inhibition</source><translation>Hemmung</translation></message>
<message><source>rounding</source><translation>Rundung</translation></message>
<message><source>quantization</source><translation>Quantisierung</translation></message>
<message><source>%1, after: %2</source><translation>%1, nach: %2</translation></message>
<message><source>distance = 1 − that = %1</source><translation>Distanz = 1 − dies = %1</translation></message>
<message><source>with what PCA lost, %1</source><translation>mit dem PCA-Verlust %1</translation></message>
<message><source>prototype p</source><translation>Prototyp p</translation></message>
<message><source>shift, pixels</source><translation>Versatz, Pixel</translation></message>
<message><source>size ×</source><translation>Größe ×</translation></message>
<message><source>rotation, °</source><translation>Drehung, °</translation></message>
<message><source>contrast ×</source><translation>Kontrast ×</translation></message>
<message><source>B solid, A dashed</source><translation>B voll, A gestrichelt</translation></message>
<message><source>response</source><translation>Antwort</translation></message>
<message><source>Tuning of %1</source><translation>Tuning von %1</translation></message>
<message><source>The unit</source><translation>Die Einheit</translation></message>
<message><source>click to move it</source><translation>Klick versetzt sie</translation></message>
<message><source>by pyramid level and angle</source><translation>nach Pyramidenebene und Winkel</translation></message>
<message><source>by filter size and angle</source><translation>nach Filtergröße und Winkel</translation></message>
<message><source>by band and angle</source><translation>nach Band und Winkel</translation></message>
<message><source>selected and best prototypes</source><translation>gewählter und beste Prototypen</translation></message>
<message><source>distance ÷ each map's largest</source><translation>Distanz ÷ Maximum der Karte</translation></message>
<message><source>prototype</source><translation>Prototyp</translation></message>
<message><source>the first of %1 regions</source><translation>die erste von %1 Regionen</translation></message>
<message><source>%1 fit nowhere</source><translation>%1 passen nirgends</translation></message>
<message><source>%1: K = %2, %3%</source><translation>%1: K = %2, %3%</translation></message>
<message><source>level %1</source><translation>Ebene %1</translation></message>
<message><source>level</source><translation>Stufe</translation></message>
<message><source>similarity</source><translation>Ähnlichkeit</translation></message>
<message><source>ln distance</source><translation>ln Distanz</translation></message>
<message><source>preset %1</source><translation>Profil %1</translation></message>
<message><source>Prototype %1, %2 × %2</source><translation>Prototyp %1, %2 × %2</translation></message>
<message><source>least distance %1, in band %2</source><translation>kleinste Distanz %1, in Band %2</translation></message>
<message><source>fits nowhere in this image</source><translation>passt nirgends in dieses Bild</translation></message>
<message><source>cut from %1</source><translation>entnommen aus %1</translation></message>
<message><source>This is being computed. If you cancelled it, press Run.</source><translation>Dies wird berechnet. Falls Sie abgebrochen haben, drücken Sie „Start“.</translation></message>
<message><source>calibration</source><translation>Kalibrierung</translation></message>
<message><source>this image</source><translation>dieses Bild</translation></message>
<message><source>levels solid, thresholds dashed</source><translation>Stufen voll, Schwellen gestrichelt</translation></message>
<message><source>Quantized</source><translation>Quantisiert</translation></message>
<message><source>Preview</source><translation>Vorschau</translation></message>
<message><source>RMS error %1</source><translation>RMS-Fehler %1</translation></message>
<message><source>before</source><translation>vorher</translation></message>
<message><source>%1 levels</source><translation>%1 Stufen</translation></message>
<message><source>Calibration</source><translation>Kalibrierung</translation></message>
<message><source>bands across, angles down</source><translation>Spalten: Bänder, Zeilen: Winkel</translation></message>
<message><source>Iteration %1 of %2</source><translation>Iteration %1 von %2</translation></message>
<message><source>levels</source><translation>Stufen</translation></message>
<message><source>Lloyd-Max</source><translation>Lloyd-Max</translation></message>
<message><source>uniform</source><translation>gleichmäßig</translation></message>
<message><source>Error against levels</source><translation>Fehler nach Stufenzahl</translation></message>
<message><source>This prototype has no value on any calibration image.</source><translation>Dieser Prototyp hat auf keinem Kalibrierbild einen Wert.</translation></message>
<message><source>log-normal</source><translation>lognormal</translation></message>
<message><source>density</source><translation>Dichte</translation></message>
<message><source>%1 images</source><translation>%1 Bilder</translation></message>
<message><source>%1 bins dashed, this image solid</source><translation>%1 Intervalle gestrichelt, dieses Bild voll</translation></message>
<message><source>class</source><translation>Klasse</translation></message>
<message><source>Classes</source><translation>Klassen</translation></message>
<message><source>press Train</source><translation>„Trainieren“ drücken</translation></message>
<message><source>score</source><translation>Score</translation></message>
<message><source>Not retrained</source><translation>Nicht neu trainiert</translation></message>
<message><source>boxed: the strongest evidence</source><translation>umrahmt: die stärksten Belege</translation></message>
<message><source>Percent of the true class that got the other label</source><translation>Prozent der ersten, für die zweite gehalten</translation></message>
<message><source>Confusion, %</source><translation>Konfusion, %</translation></message>
<message><source>true class down</source><translation>Zeilen: wahre Klasse</translation></message>
<message><source>%1 → %2</source><translation>%1 → %2</translation></message>
<message><source>%1 trials</source><translation>%1 Versuche</translation></message>
<message><source>Accuracy %1, %2</source><translation>Genauigkeit %1, %2</translation></message>
<message><source>Sweep</source><translation>Sweep</translation></message>
<message><source>Pareto front</source><translation>Pareto-Front</translation></message>
<message><source>None of these designs can be built</source><translation>Keiner dieser Entwürfe lässt sich bauen</translation></message>
<message><source>exceeds the device</source><translation>zu groß für den Chip</translation></message>
<message><source>loaded</source><translation>geladen</translation></message>
<message><source>C2 error against cost</source><translation>C2-Fehler gegen Kosten</translation></message>
<message><source>click to load</source><translation>Klick lädt</translation></message>
<message><source>error measured on %1 images, cost modelled</source><translation>Fehler an %1 Bildern gemessen, Kosten modelliert</translation></message>
<message><source>One image on its way through the model. S1 filters it: |Σ g x| ÷ ‖x‖ for each Gabor filter g. C1 takes the maximum of S1 over nearby positions and two sizes. S2 is the distance Σ (x − p)² from C1 to each prototype p. C2 keeps each prototype's least distance, wherever it was found.</source><translation>Ein Bild auf seinem Weg durch das Modell. S1 filtert es: |Σ g x| ÷ ‖x‖ für jeden Gabor-Filter g. C1 nimmt das Maximum von S1 über benachbarte Positionen und zwei Größen. S2 ist die Distanz Σ (x − p)² von C1 zu jedem Prototyp p. C2 behält die kleinste Distanz jedes Prototyps, gleich wo sie gefunden wurde.</translation></message>
<message><source>Compare</source><translation>Vergleich</translation></message>
<message><source>Dictionary</source><translation>Lexikon</translation></message>
<message><source>Invariance</source><translation>Invarianz</translation></message>
<message><source>Recognition</source><translation>Erkennung</translation></message>
<message><source>Filters</source><translation>Filter</translation></message>
<message><source>S1's Gabor filters: g = exp(−(u² + γ²v²) ÷ 2σ²) cos(2πu ÷ λ), with u across the bars and v along them. The SVD writes a filter as a sum of terms column × row. Keeping K of them costs 2Kn multiplies a pixel in place of n².</source><translation>Die Gabor-Filter von S1: g = exp(−(u² + γ²v²) ÷ 2σ²) cos(2πu ÷ λ), mit u quer und v längs zu den Balken. Die SVD schreibt einen Filter als Summe von Termen Spalte × Zeile. Behält man K davon, kostet das 2Kn statt n² Multiplikationen je Pixel.</translation></message>
<message><source>Quantization</source><translation>Quantisierung</translation></message>
<message><source>How often each C1 value occurs in the calibration images. Lloyd-Max makes the mean of (x − level)² least: it moves each level to the mean of its values, and each threshold halfway between two levels, until nothing moves.</source><translation>Wie oft jeder C1-Wert in den Kalibrierbildern vorkommt. Lloyd-Max minimiert das Mittel von (x − Stufe)²: Es schiebt jede Stufe auf das Mittel ihrer Werte und jede Schwelle in die Mitte zwischen zwei Stufen, bis sich nichts mehr bewegt.</translation></message>
<message><source>Hardware</source><translation>Hardware</translation></message>
<message><source>A model of the FPGA pipeline. S1 takes 2 × pixels × sizes cycles an image, and S2 takes Σ (m − n + 1)² n² × 2 over bands of side m and prototypes of side n. Each band has one memory, so S1 must wait until S2 has read it. A click sets a cursor, and a right click a second one.</source><translation>Ein Modell der FPGA-Pipeline. S1 braucht je Bild 2 × Pixel × Größen Takte, S2 braucht Σ (m − n + 1)² n² × 2 über Bänder der Seitenlänge m und Prototypen der Seitenlänge n. Jedes Band hat einen Speicher, daher muss S1 warten, bis S2 ihn gelesen hat. Ein Klick setzt einen Cursor, ein Rechtsklick einen zweiten.</translation></message>
<message><source>Inspector</source><translation>Inspektor</translation></message>
<message><source>The arithmetic of the unit that you clicked, and of the units below that drive it most. S1 = |Σ g x| ÷ ‖x‖, C1 = max S1, S2 = Σ (x − p)², C2 = min S2. Point at a cell to read its number.</source><translation>Die Rechnung der angeklickten Einheit und der Einheiten darunter, die sie am stärksten antreiben. S1 = |Σ g x| ÷ ‖x‖, C1 = max S1, S2 = Σ (x − p)², C2 = min S2. Zeigen Sie auf eine Zelle, um ihren Wert zu lesen.</translation></message>
<message><source>One matrix</source><translation>Eine Matrix</translation></message>
<message><source>Datapath</source><translation>Datenpfad</translation></message>
<message><source>Overview</source><translation>Übersicht</translation></message>
<message><source>There is no view “%1”. The views are: %2.</source><translation>Es gibt keine Ansicht „%1“. Die Ansichten sind: %2.</translation></message>
<message><source>It is not a folder. Recognition needs one folder of images a class.</source><translation>Das ist kein Ordner. Die Erkennung braucht je Klasse einen Bildordner.</translation></message>
<message><source>It is in no class's folder.</source><translation>Die Datei liegt in keinem Ordner einer Klasse.</translation></message>
<message><source>Its “%1” has a value that cannot be used.</source><translation>„%1“ hat darin einen unbrauchbaren Wert.</translation></message>
<message><source>It is not a workspace or a recipe of HMAX Explorer.</source><translation>Das ist weder ein Arbeitsbereich noch ein Rezept von HMAX Explorer.</translation></message>
<message><source>It has format version %1, from a newer HMAX Explorer; this one reads up to %2.</source><translation>Die Datei hat Formatversion %1 aus einem neueren HMAX Explorer; dieser liest bis Version %2.</translation></message>
<message><source>Its “%1” differs from that of %2.</source><translation>„%1“ ist darin anders als in %2.</translation></message>
<message><source>It is cut from another list of images, or into another number of shards, than %1.</source><translation>Der Shard stammt aus einer anderen Bildliste oder einer Teilung in eine andere Zahl von Shards als %1.</translation></message>
<message><source>Shard %1 is given twice.</source><translation>Shard %1 ist zweimal angegeben.</translation></message>
<message><source>Shard %1 of %2 is missing.</source><translation>Shard %1 von %2 fehlt.</translation></message>
<message><source>--shard cannot be “%1”. It takes K/N, with K from 1 to N.</source><translation>--shard kann nicht „%1“ sein. Erwartet wird K/N, mit K von 1 bis N.</translation></message>
<message><source>Its columns differ from those of the shards before it.</source><translation>Die Spalten weichen von denen der vorigen Shards ab.</translation></message>
<message><source>Its maps have another shape than the first image's. Use input.resize=square to make them equal.</source><translation>Die Karten haben eine andere Form als die des ersten Bildes. Mit input.resize=square werden sie gleich.</translation></message>
<message><source>It cannot be written: %1.</source><translation>Die Datei lässt sich nicht schreiben: %1.</translation></message>
<message><source>%1: %2</source><translation>%1: %2</translation></message>
<message><source>It cannot be read: %1.</source><translation>Die Datei lässt sich nicht lesen: %1.</translation></message>
<message><source>It has %1 bytes; the limit is %2.</source><translation>Die Datei hat %1 Bytes; die Grenze ist %2.</translation></message>
<message><source>The name “%1” must end in one of: .%2</source><translation>Der Name „%1“ muss eine dieser Endungen haben: .%2</translation></message>
<message><source>After word %1 it holds “%2”, which is not a number in base %3.</source><translation>Nach Wort %1 steht „%2“; das ist keine Zahl zur Basis %3.</translation></message>
<message><source>%1, row %2, column %3</source><translation>%1, Zeile %2, Spalte %3</translation></message>
<message><source>past the end</source><translation>nach dem Ende</translation></message>
<message><source>It is not a vector that hmax hardware wrote. That file comes first, and the dump second.</source><translation>Das ist kein Vektor, den hmax hardware geschrieben hat. Jene Datei kommt zuerst, dann der Dump.</translation></message>
<message><source>nothing</source><translation>nichts</translation></message>
<message><source>an undefined value</source><translation>ein undefinierter Wert</translation></message>
<message><source>It is a folder, not an image.</source><translation>Das ist ein Ordner, kein Bild.</translation></message>
<message><source>There is no such file.</source><translation>Diese Datei gibt es nicht.</translation></message>
<message><source>You have no permission to read it.</source><translation>Ihnen fehlt die Berechtigung zum Lesen.</translation></message>
<message><source>The file is empty.</source><translation>Die Datei ist leer.</translation></message>
<message><source>It is not an image in a format that can be read, such as PNG, JPEG, TIFF, WebP or BMP.</source><translation>Das ist kein Bild in einem lesbaren Format wie PNG, JPEG, TIFF, WebP oder BMP.</translation></message>
<message><source>The %1 data is damaged or cut short.</source><translation>Die %1-Daten sind beschädigt oder unvollständig.</translation></message>
<message><source>It links back to a folder that holds it.</source><translation>Die Verknüpfung führt zurück in einen übergeordneten Ordner.</translation></message>
<message><source>Folders may be nested up to %1 deep.</source><translation>Ordner dürfen bis zu %1 Ebenen tief verschachtelt sein.</translation></message>
<message><source>It is not an image.</source><translation>Das ist kein Bild.</translation></message>
<message><source>There is no such file or folder.</source><translation>Diese Datei oder diesen Ordner gibt es nicht.</translation></message>
<message><source>It holds no images.</source><translation>Darin sind keine Bilder.</translation></message>
<message><source>%1 files were left out. The first is %2: %3</source><translation>%1 Dateien wurden ausgelassen. Die erste ist %2: %3</translation></message>
<message><source>Its variable %1 is damaged, cut short or of the wrong kind.</source><translation>Die Variable %1 ist beschädigt, unvollständig oder vom falschen Typ.</translation></message>
<message><source>Its variable %1 claims %2 values; the limit is %3.</source><translation>Die Variable %1 gibt %2 Werte an; die Grenze ist %3.</translation></message>
<message><source>It is not a MAT file of version 5 to 7.3, or it is cut short. In Octave, save with -v7.</source><translation>Das ist keine MAT-Datei der Version 5 bis 7.3, oder sie ist unvollständig. Speichern Sie in Octave mit -v7.</translation></message>
<message><source>It cannot be written: the disk may be full.</source><translation>Die Datei lässt sich nicht schreiben: Der Datenträger ist vielleicht voll.</translation></message>
<message><source>Its variable %1 does not agree with the rest of the file.</source><translation>Die Variable %1 passt nicht zum Rest der Datei.</translation></message>
<message><source>Its prototypes must be the columns of a matrix, or an array laid out (y, x, orientation, prototype).</source><translation>Die Prototypen müssen die Spalten einer Matrix sein oder ein Feld der Form (y, x, Orientierung, Prototyp).</translation></message>
<message><source>Its prototypes hold values that are not numbers, or far too large for C1.</source><translation>Die Prototypen enthalten Werte, die keine Zahlen oder für C1 viel zu groß sind.</translation></message>
<message><source>It has no variable cPatches or patches. It is not a dictionary, or it is cut short.</source><translation>Die Datei hat keine Variable cPatches oder patches. Sie ist kein Lexikon oder unvollständig.</translation></message>
<message><source>It holds %1 prototypes; from 1 to %2 are accepted.</source><translation>Die Datei enthält %1 Prototypen; zulässig sind 1 bis %2.</translation></message>
<message><source>It is not a .npy file of the %1 × %2 values that its manifest lists.</source><translation>Das ist keine .npy-Datei mit den %1 × %2 Werten, die ihr Manifest nennt.</translation></message>
<message><source>It was made from a frame or a model that was in no file, so it cannot be made again.</source><translation>Die Abbildung entstand aus einem Frame oder Modell ohne Datei und lässt sich daher nicht neu erzeugen.</translation></message>
<message><source>The file %1 that it was made from is missing. Put it beside the figure.</source><translation>Die Datei %1, aus der die Abbildung entstand, fehlt. Legen Sie sie neben die Abbildung.</translation></message>
<message><source>The file %1 has changed since the figure was made.</source><translation>Die Datei %1 wurde geändert, seit die Abbildung entstand.</translation></message>
<message><source>The settings have format version %1, from a newer HMAX Explorer; this one reads up to %2.</source><translation>Die Einstellungen haben Formatversion %1 aus einem neueren HMAX Explorer; dieser liest bis Version %2.</translation></message>
<message><source>It is not valid JSON: %1, at line %2.</source><translation>Das ist kein gültiges JSON: %1, in Zeile %2.</translation></message>
<message><source>It must hold one JSON object, such as {"s1.method": "svd"}.</source><translation>Die Datei muss ein JSON-Objekt enthalten, etwa {"s1.method": "svd"}.</translation></message>
<message><source>Several of its columns name images. Keep only the one that gives the order.</source><translation>Mehrere Spalten nennen Bilder. Behalten Sie nur die, welche die Reihenfolge angibt.</translation></message>
<message><source>Line %1, “%2”, is taken for a heading.</source><translation>Zeile %1, „%2“, wird als Überschrift gelesen.</translation></message>
<message><source>Line %1 names “%2”, which could be %3 or %4.</source><translation>Zeile %1 nennt „%2“; das kann %3 oder %4 sein.</translation></message>
<message><source>Line %1, “%2”, is not in UTF-8. Save the list as “CSV UTF-8”.</source><translation>Zeile %1, „%2“, ist nicht in UTF-8. Speichern Sie die Liste als „CSV UTF-8“.</translation></message>
<message><source>Line %1 names “%2”, which is not among the images.</source><translation>Zeile %1 nennt „%2“, das nicht unter den Bildern ist.</translation></message>
<message><source>It is not in the list.</source><translation>Das Bild steht nicht in der Liste.</translation></message>
<message><source>The H.264 encoder cannot be started.</source><translation>Der H.264-Encoder lässt sich nicht starten.</translation></message>
<message><source>%1 is missing.</source><translation>%1 fehlt.</translation></message>
<message><source>Dismiss</source><translation>Ausblenden</translation></message>
<message><source>Writing…</source><translation>Wird geschrieben…</translation></message>
<message><source>Keys</source><translation>Tasten</translation></message>
<message><source>Action</source><translation>Aktion</translation></message>
<message><source>Shortcuts</source><translation>Tastenkürzel</translation></message>
<message><source>Arrows</source><translation>Pfeiltasten</translation></message>
<message><source>Select the next map or prototype</source><translation>Nächste Karte oder nächsten Prototyp wählen</translation></message>
<message><source>Wheel, W, S, +, −</source><translation>Mausrad, W, S, +, −</translation></message>
<message><source>Zoom the maps or the timeline</source><translation>Karten oder Zeitleiste zoomen</translation></message>
<message><source>Drag, A, D, Shift+arrows</source><translation>Ziehen, A, D, Umschalt+Pfeile</translation></message>
<message><source>Pan</source><translation>Verschieben</translation></message>
<message><source>Click, right click</source><translation>Klick, Rechtsklick</translation></message>
<message><source>Set the timeline's two cursors</source><translation>Die zwei Cursor der Zeitleiste setzen</translation></message>
<message><source>Hold F</source><translation>F halten</translation></message>
<message><source>Show A in place of B</source><translation>A statt B zeigen</translation></message>
<message><source>Space</source><translation>Leertaste</translation></message>
<message><source>Play, pause or freeze</source><translation>Abspielen, pausieren oder anhalten</translation></message>
<message><source>Page Down, Page Up</source><translation>Bild ab, Bild auf</translation></message>
<message><source>Step through a lesson</source><translation>Durch eine Lektion blättern</translation></message>
<message><source>Export a Figure</source><translation>Abbildung exportieren</translation></message>
<message><source>Save the &amp;Numbers…</source><translation>&amp;Zahlen speichern…</translation></message>
<message><source>&amp;Copy</source><translation>&amp;Kopieren</translation></message>
<message><source>&amp;Save…</source><translation>&amp;Speichern…</translation></message>
<message><source>One column</source><translation>Einspaltig</translation></message>
<message><source>Two columns</source><translation>Zweispaltig</translation></message>
<message><source>Slide</source><translation>Folie</translation></message>
<message><source>Print, on white</source><translation>Druck, auf Weiß</translation></message>
<message><source>Dark</source><translation>Dunkel</translation></message>
<message><source>Size</source><translation>Größe</translation></message>
<message><source>Width, mm</source><translation>Breite, mm</translation></message>
<message><source>PNG dpi</source><translation>PNG-dpi</translation></message>
<message><source>Text, pt</source><translation>Text, pt</translation></message>
<message><source>Theme</source><translation>Design</translation></message>
<message><source>Choose one or more panels.</source><translation>Wählen Sie mindestens einen Bereich.</translation></message>
<message><source>%1 × %2 mm</source><translation>%1 × %2 mm</translation></message>
<message><source>PNG image</source><translation>PNG-Bild</translation></message>
<message><source>SVG drawing</source><translation>SVG-Zeichnung</translation></message>
<message><source>PDF document</source><translation>PDF-Dokument</translation></message>
<message><source>The figure is on the clipboard.</source><translation>Die Abbildung ist in der Zwischenablage.</translation></message>
<message><source>The layer that is shown large</source><translation>Die groß gezeigte Schicht</translation></message>
<message><source>Run</source><translation>Start</translation></message>
<message><source>Page</source><translation>Seite</translation></message>
<message><source>Methods</source><translation>Methoden</translation></message>
<message><source>The rank of S1's filters; at the right end they are exact</source><translation>Der Rang der S1-Filter; am rechten Ende sind sie exakt</translation></message>
<message><source>the rank</source><translation>Rang</translation></message>
<message><source>Fit</source><translation>Fit</translation></message>
<message><source>Step through the iterations of Lloyd-Max</source><translation>Die Iterationen von Lloyd-Max durchgehen</translation></message>
<message><source>Side by side</source><translation>Nebeneinander</translation></message>
<message><source>Wipe</source><translation>Wischen</translation></message>
<message><source>Flick</source><translation>Wechsel</translation></message>
<message><source>Hold for A (F)</source><translation>Halten für A (F)</translation></message>
<message><source>Timeline</source><translation>Zeitleiste</translation></message>
<message><source>The unit of time</source><translation>Die Zeiteinheit</translation></message>
<message><source>ms</source><translation>ms</translation></message>
<message><source>Play the timeline</source><translation>Zeitleiste abspielen</translation></message>
<message><source>A setting to sweep</source><translation>Eine Einstellung für den Sweep</translation></message>
<message><source>None</source><translation>Keine</translation></message>
<message><source>The cost</source><translation>Die Kosten</translation></message>
<message><source>Cost</source><translation>Kosten</translation></message>
<message><source>Memory</source><translation>Speicher</translation></message>
<message><source>Period</source><translation>Periode</translation></message>
<message><source>Narrowest…</source><translation>Schmalste…</translation></message>
<message><source>Narrowest Widths</source><translation>Schmalste Bitbreiten</translation></message>
<message><source>Move from the best-matching prototypes to the worst</source><translation>Von den am besten zu den am schlechtesten passenden Prototypen gehen</translation></message>
<message><source>What is changed</source><translation>Was verändert wird</translation></message>
<message><source>Shift</source><translation>Versatz</translation></message>
<message><source>Rotation</source><translation>Drehung</translation></message>
<message><source>Contrast</source><translation>Kontrast</translation></message>
<message><source>C1 pools by</source><translation>C1-Pooling</translation></message>
<message><source>The layer of the unit</source><translation>Die Schicht der Einheit</translation></message>
<message><source>Unit of</source><translation>Einheit in</translation></message>
<message><source>Folder of Classes…</source><translation>Klassenordner…</translation></message>
<message><source>Choose One Folder of Class Folders</source><translation>Einen Ordner mit einem Unterordner je Klasse wählen</translation></message>
<message><source>class name</source><translation>Klassenname</translation></message>
<message><source>The class to teach</source><translation>Die anzulernende Klasse</translation></message>
<message><source>Hold to Teach</source><translation>Anlernen (halten)</translation></message>
<message><source>Train</source><translation>Trainieren</translation></message>
<message><source>Retrain B</source><translation>B neu trainieren</translation></message>
<message><source>Forget</source><translation>Verwerfen</translation></message>
<message><source>Forget the %1 taught frames?</source><translation>Die %1 angelernten Frames verwerfen?</translation></message>
<message><source>What am I looking at?</source><translation>Was sehe ich hier?</translation></message>
<message><source>Export this panel as PNG, SVG or PDF</source><translation>Diesen Bereich als PNG, SVG oder PDF exportieren</translation></message>
<message><source>Fill the window, or go back</source><translation>Fenster füllen oder zurückkehren</translation></message>
<message><source>a new prototype</source><translation>neuer Prototyp</translation></message>
<message><source>the edited dictionary</source><translation>das geänderte Lexikon</translation></message>
<message><source>Back</source><translation>Zurück</translation></message>
<message><source>Next</source><translation>Weiter</translation></message>
<message><source>Close</source><translation>Schließen</translation></message>
<message><source>Try:</source><translation>Aufgabe:</translation></message>
<message><source>Finish</source><translation>Fertig</translation></message>
<message><source>ending the lesson</source><translation>Lektion beenden</translation></message>
<message><source>All</source><translation>Alle</translation></message>
<message><source>Show every setting</source><translation>Alle Einstellungen zeigen</translation></message>
<message><source>Reset</source><translation>Reset</translation></message>
<message><source>Go back to the preset</source><translation>Zum Profil zurückkehren</translation></message>
<message><source>Draw here. The right button rubs out.</source><translation>Zeichnen Sie hier. Die rechte Taste radiert.</translation></message>
<message><source>Source</source><translation>Quelle</translation></message>
<message><source>One frame back</source><translation>Einen Frame zurück</translation></message>
<message><source>One frame on</source><translation>Einen Frame vor</translation></message>
<message><source>Reconnect</source><translation>Neu verbinden</translation></message>
<message><source>Try the source again</source><translation>Die Quelle erneut versuchen</translation></message>
<message><source>Gallery</source><translation>Galerie</translation></message>
<message><source>Position in the video</source><translation>Position im Video</translation></message>
<message><source>Play</source><translation>Abspielen</translation></message>
<message><source>Resume</source><translation>Fortsetzen</translation></message>
<message><source>Pause</source><translation>Pause</translation></message>
<message><source>Freeze</source><translation>Anhalten</translation></message>
<message><source>Progress</source><translation>Fortschritt</translation></message>
<message><source>Cancel</source><translation>Abbrechen</translation></message>
<message><source>%1 s left</source><translation>noch %1 s</translation></message>
<message><source> · %1 frames a second</source><translation> · %1 Frames/s</translation></message>
<message><source>Stimulus</source><translation>Reiz</translation></message>
<message><source>Sketch</source><translation>Skizze</translation></message>
<message><source>Draw your own stimulus on a fresh pad</source><translation>Einen eigenen Reiz auf eine leere Fläche zeichnen</translation></message>
<message><source>Show the source as it is</source><translation>Die Quelle unverändert zeigen</translation></message>
<message><source>the stimulus</source><translation>Reiz</translation></message>
<message><source>It is not a video that can be read, or it is damaged.</source><translation>Das ist kein lesbares Video, oder es ist beschädigt.</translation></message>
<message><source>opening a model</source><translation>Modell öffnen</translation></message>
<message><source>Pasted image</source><translation>Eingefügtes Bild</translation></message>
<message><source>Camera</source><translation>Kamera</translation></message>
<message><source>learning from a folder</source><translation>aus einem Ordner lernen</translation></message>
<message><source>calibrating on a folder</source><translation>mit einem Ordner kalibrieren</translation></message>
<message><source>The camera stopped sending pictures. Check its cable, then reconnect.</source><translation>Die Kamera sendet keine Bilder mehr. Prüfen Sie das Kabel und verbinden Sie neu.</translation></message>
<message><source>The video holds no frame that can be read.</source><translation>Das Video enthält keinen lesbaren Frame.</translation></message>
<message><source>frame %1</source><translation>Frame %1</translation></message>
<message><source>The grids differ: B is read at the centres of A's cells, for the scales and angles that both have.</source><translation>Die Raster sind verschieden: B wird in den Zellmitten von A gelesen, für die Skalen und Winkel, die beide haben.</translation></message>
<message><source>%1 images need %2 values each; the limit is %3 million in all. Use fewer images at a time, a smaller input.size or a later layer.</source><translation>%1 Bilder brauchen je %2 Werte; die Grenze ist insgesamt %3 Millionen. Nehmen Sie weniger Bilder auf einmal, ein kleineres input.size oder eine spätere Schicht.</translation></message>
<message><source>No prototype fits the hardware's C1: at %1 × %1 pixels its largest band has a side of %2, and the smallest prototype %3. Raise input.size.</source><translation>Kein Prototyp passt in das C1 der Hardware: Bei %1 × %1 Pixeln hat das größte Band die Seitenlänge %2, der kleinste Prototyp %3. Erhöhen Sie input.size.</translation></message>
<message><source>“%1” gives no values to sweep. Write KEY=4,6,8 or KEY=FIRST:LAST:STEP.</source><translation>„%1“ ergibt keine Werte für einen Sweep. Schreiben Sie KEY=4,6,8 oder KEY=FIRST:LAST:STEP.</translation></message>
<message><source>A sweep takes up to %1 designs.</source><translation>Ein Sweep umfasst bis zu %1 Entwürfe.</translation></message>
<message><source>This design needs sums of %1 bits, and the datapath is simulated exactly up to %2. Lower %3.</source><translation>Dieser Entwurf braucht Summen mit %1 Bit; der Datenpfad wird bis %2 exakt simuliert. Verringern Sie %3.</translation></message>
<message><source>ROMs and test vectors need datapath.integer=true, as in preset fpga.</source><translation>ROMs und Testvektoren brauchen datapath.integer=true, wie im Profil fpga.</translation></message>
<message><source>This processor has no vector target “%1”. It has: %2.</source><translation>Dieser Prozessor hat kein Vektorziel „%1“. Er hat: %2.</translation></message>
<message><source>Scaled and padded, it would be %1 × %2 pixels; the limit is %3 megapixels.</source><translation>Skaliert und aufgefüllt hätte das Bild %1 × %2 Pixel; die Grenze ist %3 Megapixel.</translation></message>
<message><source>It is %1 × %2 pixels; each side must be at least %3.</source><translation>Das Bild hat %1 × %2 Pixel; jede Seite muss mindestens %3 haben.</translation></message>
<message><source>It is %1 × %2 pixels; the limit is %3 megapixels.</source><translation>Das Bild hat %1 × %2 Pixel; die Grenze ist %3 Megapixel.</translation></message>
<message><source>At %1 × %2 pixels with %3 filters, S1 would pass its limit of %4 million values. Lower input.size, or choose another input.resize.</source><translation>Bei %1 × %2 Pixeln und %3 Filtern überschritte S1 seine Grenze von %4 Millionen Werten. Verringern Sie input.size oder wählen Sie ein anderes input.resize.</translation></message>
<message><source>c2.limited needs to know where each prototype was cut, and this dictionary does not say.</source><translation>c2.limited muss wissen, wo jeder Prototyp entnommen wurde, und dieses Lexikon gibt das nicht an.</translation></message>
<message><source>The dictionary in %1 has %2 orientations, but s1.orientations is %3.</source><translation>Das Lexikon in %1 hat %2 Orientierungen, aber s1.orientations ist %3.</translation></message>
<message><source>%1 has no effect on the dictionary in %2.</source><translation>%1 hat keine Wirkung auf das Lexikon in %2.</translation></message>
<message><source>The dictionary in %1 is stale: it was learnt with %2.</source><translation>Das Lexikon in %1 ist veraltet: Es wurde mit %2 gelernt.</translation></message>
<message><source>The dictionary in %1 may not fit: such files are learnt with %2.</source><translation>Das Lexikon in %1 passt vielleicht nicht: Solche Dateien werden mit %2 gelernt.</translation></message>
<message><source>The classifier in %1 was trained with %2=%3, not %4.</source><translation>Der Klassifikator in %1 wurde mit %2=%3 trainiert, nicht mit %4.</translation></message>
<message><source>The calibration in %1 is for other settings, so %2 are used.</source><translation>Die Kalibrierung in %1 gilt für andere Einstellungen, daher werden %2 verwendet.</translation></message>
<message><source>The classifier's equations have no stable solution. Lower classifier.cost.</source><translation>Die Gleichungen des Klassifikators haben keine stabile Lösung. Verringern Sie classifier.cost.</translation></message>
<message><source>There are %1 training images and %2 features; one of the two must be at most %3.</source><translation>Es gibt %1 Trainingsbilder und %2 Merkmale; eine der beiden Zahlen darf höchstens %3 sein.</translation></message>
<message><source>%1 holds no classes. It needs one folder of images a class.</source><translation>%1 enthält keine Klassen. Nötig ist ein Bildordner je Klasse.</translation></message>
<message><source>There is only the class “%1”. Recognition needs at least two.</source><translation>Es gibt nur die Klasse „%1“. Die Erkennung braucht mindestens zwei.</translation></message>
<message><source>The class “%1” has %2 usable images, and needs at least %3.</source><translation>Die Klasse „%1“ hat %2 brauchbare Bilder und braucht mindestens %3.</translation></message>
<message><source>Integers</source><translation>Ganzzahlen</translation></message>
<message><source>Compute S1 to C2 in fixed point, bit for bit as hardware would.</source><translation>S1 bis C2 in Festkomma rechnen, bitgenau wie die Hardware.</translation></message>
<message><source>Pixel bits</source><translation>Pixel-Bits</translation></message>
<message><source>The width of a grey level.</source><translation>Die Breite eines Grauwerts.</translation></message>
<message><source>Coefficient bits</source><translation>Koeffizient-Bits</translation></message>
<message><source>The width of a filter tap, with its sign.</source><translation>Die Breite eines Filterkoeffizienten mit Vorzeichen.</translation></message>
<message><source>First-pass bits</source><translation>Bits 1. Durchlauf</translation></message>
<message><source>The width of a result of the pass down the columns.</source><translation>Die Breite eines Ergebnisses des Durchlaufs entlang der Spalten.</translation></message>
<message><source>First-pass trim</source><translation>Trim 1. Durchlauf</translation></message>
<message><source>Top bits of the worst case that are given up for precision. Above 0 it can overflow.</source><translation>Obere Bits des Worst Case, die zugunsten der Präzision entfallen. Über 0 ist ein Überlauf möglich.</translation></message>
<message><source>S1 bits</source><translation>S1-Bits</translation></message>
<message><source>The width of an S1 value.</source><translation>Die Breite eines S1-Werts.</translation></message>
<message><source>S1 trim</source><translation>S1-Trim</translation></message>
<message><source>S1, C1 and prototypes span 0 to 2^−trim. Above 0, S1 can overflow.</source><translation>S1, C1 und Prototypen reichen von 0 bis 2^−Trim. Über 0 kann S1 überlaufen.</translation></message>
<message><source>C1 bits</source><translation>C1-Bits</translation></message>
<message><source>The width of a value in a band memory.</source><translation>Die Breite eines Werts in einem Bandspeicher.</translation></message>
<message><source>Prototype bits</source><translation>Prototyp-Bits</translation></message>
<message><source>The width of a value in the prototype memory.</source><translation>Die Breite eines Werts im Prototypspeicher.</translation></message>
<message><source>C2 bits</source><translation>C2-Bits</translation></message>
<message><source>The width of a distance. With 0 it is as wide as the worst case needs.</source><translation>Die Breite einer Distanz. Bei 0 ist sie so breit, wie der Worst Case verlangt.</translation></message>
<message><source>Rounding</source><translation>Rundung</translation></message>
<message><source>How low bits are dropped: half rounds up, or they are cut off.</source><translation>Wie untere Bits entfallen: Ab der Hälfte wird aufgerundet, oder sie werden abgeschnitten.</translation></message>
<message><source>Nearest</source><translation>Runden</translation></message>
<message><source>Truncate</source><translation>Abschneiden</translation></message>
<message><source>Overflow</source><translation>Überlauf</translation></message>
<message><source>What becomes of a value that is too large for its width.</source><translation>Was aus einem Wert wird, der für seine Breite zu groß ist.</translation></message>
<message><source>Saturate</source><translation>Sättigen</translation></message>
<message><source>Wrap</source><translation>Umlaufen</translation></message>
<message><source>S1 units</source><translation>S1-Einheiten</translation></message>
<message><source>They share each pass over the image.</source><translation>Sie teilen sich jeden Durchlauf über das Bild.</translation></message>
<message><source>S2 units</source><translation>S2-Einheiten</translation></message>
<message><source>They share the positions of each band.</source><translation>Sie teilen sich die Positionen jedes Bandes.</translation></message>
<message><source>Clock, MHz</source><translation>Takt, MHz</translation></message>
<message><source>One clock drives every stage.</source><translation>Ein Takt treibt alle Pipeline-Stufen.</translation></message>
<message><source>Lanes</source><translation>Lanes</translation></message>
<message><source>Prototypes that one S2 unit compares at once.</source><translation>Prototypen, die eine S2-Einheit gleichzeitig vergleicht.</translation></message>
<message><source>FIFO depth</source><translation>FIFO-Tiefe</translation></message>
<message><source>Images that the input memory holds, with the one being filtered.</source><translation>Bilder, die der Eingangsspeicher fasst, samt dem gerade gefilterten.</translation></message>
<message><source>Arriving frames/s</source><translation>Eingang, Frames/s</translation></message>
<message><source>A frame that finds no room is dropped. With 0, frames wait until there is room.</source><translation>Ein Frame, der keinen Platz findet, wird verworfen. Bei 0 warten Frames, bis Platz ist.</translation></message>
<message><source>Overhead, cycles</source><translation>Overhead, Takte</translation></message>
<message><source>Added to S1 for each image. The default is fitted to the published 526,000 cycles.</source><translation>Kommt je Bild zu S1 hinzu. Der Standardwert ist an die publizierten 526 000 Takte angepasst.</translation></message>
<message><source>Images shown</source><translation>Gezeigte Bilder</translation></message>
<message><source>Frames on the timeline.</source><translation>Frames auf der Zeitleiste.</translation></message>
<message><source>%1 cannot be “%2”. It takes a whole number: %3.</source><translation>%1 kann nicht „%2“ sein. Erwartet wird eine ganze Zahl: %3.</translation></message>
<message><source>%1 cannot be “%2”. It takes up to 32 different whole numbers, each %3.</source><translation>%1 kann nicht „%2“ sein. Erwartet werden bis zu 32 verschiedene ganze Zahlen, jeweils %3.</translation></message>
<message><source>%1 cannot be “%2”. It takes one of: %3.</source><translation>%1 kann nicht „%2“ sein. Erwartet wird einer der Werte: %3.</translation></message>
<message><source>There is no setting “%1”. Did you mean %2?</source><translation>Es gibt keine Einstellung „%1“. Meinten Sie %2?</translation></message>
<message><source>“%1” is not of the form KEY=VALUE.</source><translation>„%1“ hat nicht die Form KEY=VALUE.</translation></message>
<message><source>Resize</source><translation>Skalieren</translation></message>
<message><source>Which side of the image is scaled to the size.</source><translation>Welche Seite des Bildes auf die Größe skaliert wird.</translation></message>
<message><source>Shorter side</source><translation>Kurze Seite</translation></message>
<message><source>Longer side</source><translation>Lange Seite</translation></message>
<message><source>Both sides</source><translation>Beide Seiten</translation></message>
<message><source>Pixels along the scaled side.</source><translation>Pixel entlang der skalierten Seite.</translation></message>
<message><source>Background</source><translation>Hintergrund</translation></message>
<message><source>The grey behind transparent pixels.</source><translation>Das Grau hinter transparenten Pixeln.</translation></message>
<message><source>Pyramid</source><translation>Pyramide</translation></message>
<message><source>Get the scales by shrinking the image under one filter size, not by growing the filters.</source><translation>Die Skalen durch Verkleinern des Bildes bei einer Filtergröße gewinnen, nicht durch größere Filter.</translation></message>
<message><source>Pyramid levels</source><translation>Pyramidenebenen</translation></message>
<message><source>Pad to a square</source><translation>Quadrat auffüllen</translation></message>
<message><source>Centre the image in a square of unknown pixels.</source><translation>Das Bild in einem Quadrat aus unbekannten Pixeln zentrieren.</translation></message>
<message><source>Method</source><translation>Methode</translation></message>
<message><source>The exact Gabor filters, or an approximation of them.</source><translation>Die exakten Gabor-Filter oder eine Näherung.</translation></message>
<message><source>Exact</source><translation>Exakt</translation></message>
<message><source>Separable</source><translation>Separabel</translation></message>
<message><source>Box</source><translation>Box</translation></message>
<message><source>Rank</source><translation>Rang</translation></message>
<message><source>Singular terms kept of each filter. A filter's size is its full rank.</source><translation>Behaltene Singulärterme je Filter. Die Größe eines Filters ist sein voller Rang.</translation></message>
<message><source>Orientations</source><translation>Orientierungen</translation></message>
<message><source>Evenly spaced over 180°. 0° responds to vertical bars.</source><translation>Gleichmäßig über 180° verteilt. 0° antwortet auf senkrechte Balken.</translation></message>
<message><source>Filter sizes</source><translation>Filtergrößen</translation></message>
<message><source>Odd sides in pixels. Each pair makes one C1 band.</source><translation>Ungerade Seitenlängen in Pixeln. Jedes Paar ergibt ein C1-Band.</translation></message>
<message><source>Aspect γ</source><translation>Aspekt γ</translation></message>
<message><source>The envelope's width over its length.</source><translation>Die Breite der Hüllkurve geteilt durch ihre Länge.</translation></message>
<message><source>Width σ/λ</source><translation>Breite σ/λ</translation></message>
<message><source>The envelope's width in wavelengths.</source><translation>Die Breite der Hüllkurve in Wellenlängen.</translation></message>
<message><source>Wavelength λ ×</source><translation>Wellenlänge λ ×</translation></message>
<message><source>A factor on the wavelength that Serre gives each size.</source><translation>Ein Faktor auf die Wellenlänge, die Serre jeder Größe gibt.</translation></message>
<message><source>Border</source><translation>Rand</translation></message>
<message><source>Maps as large as the image with a rim of zeros, or only where the filter fits.</source><translation>Karten in Bildgröße mit einem Rand aus Nullen, oder nur dort, wo der Filter passt.</translation></message>
<message><source>Zeroed</source><translation>Nullen</translation></message>
<message><source>Valid only</source><translation>Nur gültig</translation></message>
<message><source>Inhibition</source><translation>Hemmung</translation></message>
<message><source>At each cell, orientations below min + this × (max − min) become 0. 0 is off.</source><translation>In jeder Zelle werden Orientierungen unter min + Wert × (max − min) zu 0. 0 ist aus.</translation></message>
<message><source>Pooling grid</source><translation>Pooling-Raster</translation></message>
<message><source>Clipped</source><translation>Gekappt</translation></message>
<message><source>Blocks</source><translation>Blöcke</translation></message>
<message><source>Retinal</source><translation>Retinal</translation></message>
<message><source>Pool size</source><translation>Pool-Größe</translation></message>
<message><source>Pool growth</source><translation>Pool-Zuwachs</translation></message>
<message><source>The even number added to that side from band to band.</source><translation>Die gerade Zahl, um die diese Seitenlänge von Band zu Band wächst.</translation></message>
<message><source>Pool by</source><translation>Pooling</translation></message>
<message><source>Maximum</source><translation>Maximum</translation></message>
<message><source>Mean</source><translation>Mittel</translation></message>
<message><source>Power</source><translation>Potenz</translation></message>
<message><source>C1 is raised to this power. Below 1, faint edges count for more.</source><translation>C1 wird mit diesem Exponenten potenziert. Unter 1 zählen schwache Kanten mehr.</translation></message>
<message><source>As in S1, after pooling. 0 is off.</source><translation>Wie in S1, nach dem Pooling. 0 ist aus.</translation></message>
<message><source>Levels</source><translation>Stufen</translation></message>
<message><source>Quantize each band and orientation to this many levels. 0 is off.</source><translation>Jedes Band und jede Orientierung auf so viele Stufen quantisieren. 0 ist aus.</translation></message>
<message><source>Quantizer</source><translation>Quantisierer</translation></message>
<message><source>How the levels are placed, from the calibration images.</source><translation>Wie die Stufen anhand der Kalibrierbilder gesetzt werden.</translation></message>
<message><source>Uniform</source><translation>Gleichmäßig</translation></message>
<message><source>Prototypes a size</source><translation>Anzahl je Größe</translation></message>
<message><source>How many prototypes are cut of each size.</source><translation>Wie viele Prototypen je Größe entnommen werden.</translation></message>
<message><source>Prototype sizes</source><translation>Prototypgrößen</translation></message>
<message><source>Cut from band</source><translation>Aus Band</translation></message>
<message><source>Counted from 1; the last band if there are fewer. 0 cuts from all bands.</source><translation>Ab 1 gezählt; das letzte Band, falls es weniger gibt. 0 entnimmt aus allen Bändern.</translation></message>
<message><source>Seed</source><translation>Seed</translation></message>
<message><source>Decides where prototypes are cut, and the random S2 positions.</source><translation>Bestimmt, wo Prototypen entnommen werden, und die zufälligen S2-Positionen.</translation></message>
<message><source>Distance</source><translation>Distanz</translation></message>
<message><source>The sum of squared differences, the sum of absolute differences, or 1 − cosine.</source><translation>Die Summe der quadrierten Differenzen, die Summe der absoluten Differenzen oder 1 − Kosinus.</translation></message>
<message><source>Euclidean</source><translation>Euklidisch</translation></message>
<message><source>Manhattan</source><translation>Manhattan</translation></message>
<message><source>Dot product</source><translation>Skalarprodukt</translation></message>
<message><source>Whether a prototype may hang over the edge of a band, where C1 counts as 0.</source><translation>Ob ein Prototyp über den Rand eines Bandes ragen darf, wo C1 als 0 zählt.</translation></message>
<message><source>Overhang</source><translation>Überhang</translation></message>
<message><source>Positions</source><translation>Positionen</translation></message>
<message><source>Where prototypes are compared.</source><translation>Wo Prototypen verglichen werden.</translation></message>
<message><source>Grid</source><translation>Raster</translation></message>
<message><source>Random</source><translation>Zufällig</translation></message>
<message><source>Grid step</source><translation>Rasterschritt</translation></message>
<message><source>Random positions</source><translation>Zufallspositionen</translation></message>
<message><source>How many, over all bands.</source><translation>Wie viele, über alle Bänder.</translation></message>
<message><source>PCA</source><translation>PCA</translation></message>
<message><source>Replace the prototypes of each size by their principal components.</source><translation>Die Prototypen jeder Größe durch ihre Hauptkomponenten ersetzen.</translation></message>
<message><source>Off</source><translation>Aus</translation></message>
<message><source>By count</source><translation>Nach Anzahl</translation></message>
<message><source>By variance</source><translation>Nach Varianz</translation></message>
<message><source>Components</source><translation>Komponenten</translation></message>
<message><source>How many are kept for each size.</source><translation>Wie viele je Größe behalten werden.</translation></message>
<message><source>Variance, %</source><translation>Varianz, %</translation></message>
<message><source>The share of the prototypes' variance that is kept.</source><translation>Der Anteil der Varianz der Prototypen, der erhalten bleibt.</translation></message>
<message><source>Sparse prototypes</source><translation>Dünne Prototypen</translation></message>
<message><source>Compare only a prototype's strongest orientation at each position.</source><translation>An jeder Position nur die stärkste Orientierung eines Prototyps vergleichen.</translation></message>
<message><source>Whitening</source><translation>Whitening</translation></message>
<message><source>Remove the mean and the correlations of windows and prototypes before the dot product.</source><translation>Vor dem Skalarprodukt das Mittel und die Korrelationen von Fenstern und Prototypen entfernen.</translation></message>
<message><source>Contrast floor</source><translation>Mindestkontrast</translation></message>
<message><source>Whitened windows fainter than this share of a typical prototype match less well.</source><translation>Fenster, die nach dem Whitening schwächer sind als dieser Anteil eines typischen Prototyps, passen schlechter.</translation></message>
<message><source>Regions</source><translation>Regionen</translation></message>
<message><source>Also keep each prototype's best match in every cell of a 2 × 2 grid, or of that and a 4 × 4.</source><translation>Auch den besten Treffer jedes Prototyps in jeder Zelle eines Rasters von 2 × 2 behalten, oder zusätzlich von 4 × 4.</translation></message>
<message><source>Whole image</source><translation>Ganzes Bild</translation></message>
<message><source>And 2 × 2</source><translation>Und 2 × 2</translation></message>
<message><source>And 4 × 4</source><translation>Und 4 × 4</translation></message>
<message><source>Search</source><translation>Suche</translation></message>
<message><source>Skip positions that cannot win, or evaluate them all. The result is the same.</source><translation>Positionen überspringen, die nicht gewinnen können, oder alle auswerten. Das Ergebnis ist dasselbe.</translation></message>
<message><source>Pruned</source><translation>Verkürzt</translation></message>
<message><source>Dense</source><translation>Vollständig</translation></message>
<message><source>Limited pooling</source><translation>Lokales Pooling</translation></message>
<message><source>Look for a prototype only near where it was cut.</source><translation>Einen Prototyp nur nahe seinem Entnahmeort suchen.</translation></message>
<message><source>Limit, ± bands</source><translation>Grenze, ± Bänder</translation></message>
<message><source>How many bands away a prototype is looked for.</source><translation>Wie viele Bänder entfernt ein Prototyp gesucht wird.</translation></message>
<message><source>Limit, ± %</source><translation>Grenze, ± %</translation></message>
<message><source>How far away, in percent of the image's side.</source><translation>Wie weit entfernt, in Prozent der Seitenlänge des Bildes.</translation></message>
<message><source>Output</source><translation>Ausgabe</translation></message>
<message><source>The least distance d, the similarity exp(−βd), or ln d.</source><translation>Die kleinste Distanz d, die Ähnlichkeit exp(−βd) oder ln d.</translation></message>
<message><source>Similarity</source><translation>Ähnlichkeit</translation></message>
<message><source>Log distance</source><translation>Log-Distanz</translation></message>
<message><source>Sharpness β</source><translation>Schärfe β</translation></message>
<message><source>1/2σ² of the Gaussian tuning.</source><translation>1/2σ² des Gauß-Tunings.</translation></message>
<message><source>Scale β by size</source><translation>β nach Größe</translation></message>
<message><source>Divide β by (n/4)² for prototypes of side n.</source><translation>β für Prototypen der Seitenlänge n durch (n/4)² teilen.</translation></message>
<message><source>Replace each value by the number of its equally likely bin. 2 is binarization; 0 is off.</source><translation>Jeden Wert durch die Nummer seines gleich wahrscheinlichen Intervalls ersetzen. 2 ist Binarisierung; 0 ist aus.</translation></message>
<message><source>Classifier</source><translation>Klassifikator</translation></message>
<message><source>Each class is learnt against all the others.</source><translation>Jede Klasse wird gegen alle anderen gelernt.</translation></message>
<message><source>Linear SVM</source><translation>Lineare SVM</translation></message>
<message><source>GentleBoost</source><translation>GentleBoost</translation></message>
<message><source>Ridge</source><translation>Ridge</translation></message>
<message><source>Cost C</source><translation>Kosten C</translation></message>
<message><source>The weight of training errors against simplicity.</source><translation>Das Gewicht der Trainingsfehler gegenüber dem kleiner Gewichte.</translation></message>
<message><source>Stumps</source><translation>Stümpfe</translation></message>
<message><source>Rounds of boosting for each class.</source><translation>Boosting-Runden je Klasse.</translation></message>
<message><source>Selection rounds</source><translation>Auswahlrunden</translation></message>
<message><source>Each round keeps the half of the features with the largest weights. 0 is off.</source><translation>Jede Runde behält die Hälfte der Merkmale mit den größten Gewichten. 0 ist aus.</translation></message>
<message><source>Serre's filter bank: 16 sizes and 4 orientations</source><translation>Serres Filterbank: 16 Größen und 4 Orientierungen</translation></message>
<message><source>Mutch's image pyramid: 12 levels under one filter size</source><translation>Mutchs Bildpyramide: 12 Ebenen bei einer Filtergröße</translation></message>
<message><source>The pyramid with sparse prototypes, inhibition and limited C2</source><translation>Die Pyramide mit dünnen Prototypen, Hemmung und lokalem C2</translation></message>
<message><source>The published FPGA: integers, separable filters and Manhattan distance</source><translation>Das publizierte FPGA: Ganzzahlen, separable Filter und Manhattan-Distanz</translation></message>
<message><source>For accuracy: whitened prototypes, pooled over regions</source><translation>Für Genauigkeit: Prototypen mit Whitening, Pooling über Regionen</translation></message>
<message><source>There is no preset “%1”. The presets are: %2.</source><translation>Es gibt kein Profil „%1“. Die Profile sind: %2.</translation></message>
<message><source>Exact against separable</source><translation>Exakt gegen separabel</translation></message>
<message><source>Exact against SVD of rank 1</source><translation>Exakt gegen SVD mit Rang 1</translation></message>
<message><source>Exact against box</source><translation>Exakt gegen Box</translation></message>
<message><source>Continuous C1 against 4 levels</source><translation>Stufenloses C1 gegen 4 Stufen</translation></message>
<message><source>Lloyd-Max against uniform</source><translation>Lloyd-Max gegen gleichmäßig</translation></message>
<message><source>Euclidean against Manhattan</source><translation>Euklidisch gegen Manhattan</translation></message>
<message><source>All positions against every third</source><translation>Alle Positionen gegen jede dritte</translation></message>
<message><source>Full prototypes against 6 components</source><translation>Volle Prototypen gegen 6 Komponenten</translation></message>
<message><source>Continuous C2 against 2 levels</source><translation>Stufenloses C2 gegen 2 Stufen</translation></message>
<message><source>Without and with inhibition</source><translation>Ohne und mit Hemmung</translation></message>
<message><source>Maximum against mean pooling</source><translation>Pooling: Maximum gegen Mittel</translation></message>
<message><source>Floating point against integers</source><translation>Gleitkomma gegen Ganzzahlen</translation></message>
<message><source>Show</source><translation>Zeigen</translation></message>
<message><source>The image, its tiles shuffled, or a drawn stimulus in its place.</source><translation>Das Bild, seine gemischten Kacheln oder stattdessen ein gezeichneter Reiz.</translation></message>
<message><source>The source</source><translation>Die Quelle</translation></message>
<message><source>Scrambled</source><translation>Gemischt</translation></message>
<message><source>Bar</source><translation>Balken</translation></message>
<message><source>Edge</source><translation>Kante</translation></message>
<message><source>Grating</source><translation>Gitter</translation></message>
<message><source>Cross</source><translation>Kreuz</translation></message>
<message><source>Letter</source><translation>Buchstabe</translation></message>
<message><source>Noise</source><translation>Rauschen</translation></message>
<message><source>The capital that is drawn.</source><translation>Der gezeichnete Großbuchstabe.</translation></message>
<message><source>E</source><translation>E</translation></message>
<message><source>F</source><translation>F</translation></message>
<message><source>L</source><translation>L</translation></message>
<message><source>O</source><translation>O</translation></message>
<message><source>R</source><translation>R</translation></message>
<message><source>T</source><translation>T</translation></message>
<message><source>X</source><translation>X</translation></message>
<message><source>Angle, °</source><translation>Winkel, °</translation></message>
<message><source>Wavelength</source><translation>Wellenlänge</translation></message>
<message><source>In pixels. Bars, strokes and grains of noise are half as wide.</source><translation>In Pixeln. Balken, Striche und Rauschkörner sind halb so breit.</translation></message>
<message><source>Length, %</source><translation>Länge, %</translation></message>
<message><source>In percent of the image's side.</source><translation>In Prozent der Seitenlänge des Bildes.</translation></message>
<message><source>Tiles</source><translation>Kacheln</translation></message>
<message><source>Along each side.</source><translation>Entlang jeder Seite.</translation></message>
<message><source>Shift right</source><translation>Nach rechts</translation></message>
<message><source>In pixels of the scaled image.</source><translation>In Pixeln des skalierten Bildes.</translation></message>
<message><source>Shift down</source><translation>Nach unten</translation></message>
<message><source>Scale ×</source><translation>Maßstab ×</translation></message>
<message><source>About the centre.</source><translation>Um die Mitte.</translation></message>
<message><source>Rotation, °</source><translation>Drehung, °</translation></message>
<message><source>Anticlockwise, about the centre.</source><translation>Gegen den Uhrzeigersinn, um die Mitte.</translation></message>
<message><source>Contrast ×</source><translation>Kontrast ×</translation></message>
<message><source>About the mean grey.</source><translation>Um das mittlere Grau.</translation></message>
<message><source>The integer datapath has no circuit for %1=%2. It filters by separable or SVD passes, pools by the maximum and matches by a distance. Change that, or turn datapath.integer off.</source><translation>Der Ganzzahl-Datenpfad hat keine Schaltung für %1=%2. Er filtert in separablen oder SVD-Durchläufen, poolt mit dem Maximum und vergleicht mit einer Distanz. Ändern Sie das oder schalten Sie datapath.integer aus.</translation></message>
<message><source>There is not enough memory.</source><translation>Der Arbeitsspeicher reicht nicht aus.</translation></message>
<message><source>The figure would be %1 × %2 pixels; the limit is %3 megapixels. Lower the dpi.</source><translation>Die Abbildung hätte %1 × %2 Pixel; die Grenze ist %3 Megapixel. Verringern Sie die dpi.</translation></message>
<message><source>%1 · row %2, column %3: %4</source><translation>%1 · Zeile %2, Spalte %3: %4</translation></message>
<message><source>%1 %2 · %3 %4</source><translation>%1 %2 · %3 %4</translation></message>
<message><source>Simple cells</source><translation>Einfache Zellen</translation></message>
<message><source>A simple cell weighs a small window of the image by a Gabor filter: stripes under a soft envelope. The bank has 16 sizes at 4 angles.</source><translation>Eine einfache Zelle gewichtet ein kleines Fenster des Bildes mit einem Gabor-Filter: Streifen unter einer weichen Hüllkurve. Die Bank hat 16 Größen in 4 Winkeln.</translation></message>
<message><source>Drag Wavelength up. The bright map moves to the larger sizes.</source><translation>Erhöhen Sie „Wellenlänge“. Die helle Karte wandert zu den größeren Filtern.</translation></message>
<message><source>Here is one cell's whole arithmetic: multiply the window by the filter, add up, and divide by the window's norm.</source><translation>Hier ist die ganze Rechnung einer Zelle: das Fenster mit dem Filter multiplizieren, aufsummieren und durch die Norm des Fensters teilen.</translation></message>
<message><source>Complex cells and invariance</source><translation>Komplexe Zellen und Invarianz</translation></message>
<message><source>These are the simple cells that one complex cell pools. Only the boxed one, the strongest, gets through.</source><translation>Dies sind die einfachen Zellen, die eine komplexe Zelle zusammenfasst. Nur die umrahmte, die stärkste, kommt durch.</translation></message>
<message><source>Drag Shift right by a pixel or two. Another cell wins, and the value hardly changes.</source><translation>Ziehen Sie „Nach rechts“ um ein oder zwei Pixel. Eine andere Zelle gewinnt, und der Wert ändert sich kaum.</translation></message>
<message><source>Why the maximum? Dashed is the maximum and solid the mean. The mean dilutes one good match with all the poor ones around it.</source><translation>Warum das Maximum? Gestrichelt ist das Maximum, durchgezogen das Mittel. Das Mittel verwässert einen guten Treffer mit all den schlechten ringsum.</translation></message>
<message><source>Drag Length down. The maximum holds up for longer than the mean.</source><translation>Verringern Sie „Länge“. Das Maximum hält sich länger als das Mittel.</translation></message>
<message><source>Prototypes and C2</source><translation>Prototypen und C2</translation></message>
<message><source>C2 keeps one number a prototype: its least distance. Here is the path that gave it, from the pixels up.</source><translation>C2 behält eine Zahl je Prototyp: seine kleinste Distanz. Hier ist der Weg dorthin, von den Pixeln an.</translation></message>
<message><source>C2 knows that a feature is there, but not where. A prototype is therefore found again after it has moved.</source><translation>C2 weiß, dass ein Merkmal da ist, aber nicht, wo. Ein Prototyp wird daher auch nach einer Verschiebung wiedergefunden.</translation></message>
<message><source>Drag a box around an object to make a prototype. Then drag Shift right, and watch the box follow.</source><translation>Ziehen Sie einen Rahmen um ein Objekt, um einen Prototyp zu erzeugen. Ziehen Sie dann „Nach rechts“ und sehen Sie, wie der Rahmen folgt.</translation></message>
<message><source>Low-rank filters</source><translation>Filter mit niedrigem Rang</translation></message>
<message><source>The SVD writes a filter as a sum of terms, each a column times a row. An upright filter is nearly one such term.</source><translation>Die SVD schreibt einen Filter als Summe von Termen, jeder eine Spalte mal eine Zeile. Ein aufrechter Filter ist fast ein einziger solcher Term.</translation></message>
<message><source>Drag the rank slider above from 1 to 4, and watch the rest vanish.</source><translation>Ziehen Sie den Rangregler oben von 1 auf 4 und sehen Sie den Rest verschwinden.</translation></message>
<message><source>Set the rank to 2.</source><translation>Setzen Sie den Rang auf 2.</translation></message>
<message><source>How few levels are enough</source><translation>Wie wenige Stufen genügen</translation></message>
<message><source>Most C1 values are small. Lloyd-Max puts its levels where the values are, and not at equal steps.</source><translation>Die meisten C1-Werte sind klein. Lloyd-Max setzt seine Stufen dorthin, wo die Werte liegen, nicht in gleiche Abstände.</translation></message>
<message><source>It starts from equal steps. Each round moves every level to the mean of its values, and the error can only fall.</source><translation>Es beginnt mit gleichen Abständen. Jede Runde schiebt jede Stufe auf das Mittel ihrer Werte, und der Fehler kann nur sinken.</translation></message>
<message><source>Drag the slider above to step through the rounds.</source><translation>Ziehen Sie den Regler oben, um die Runden durchzugehen.</translation></message>
<message><source>With 4 levels, a C1 value takes 2 bits in place of 32. The maps look coarse, yet C2 still ranks the prototypes much as before.</source><translation>Mit 4 Stufen braucht ein C1-Wert 2 statt 32 Bit. Die Karten wirken grob, doch C2 ordnet die Prototypen fast wie zuvor.</translation></message>
<message><source>The hardware pipeline</source><translation>Die Hardware-Pipeline</translation></message>
<message><source>In an FPGA all stages work at once. S2 starts on the first band while S1 is still filtering the larger sizes of the same image.</source><translation>In einem FPGA arbeiten alle Pipeline-Stufen gleichzeitig. S2 beginnt mit dem ersten Band, während S1 dasselbe Bild noch mit den größeren Filtern bearbeitet.</translation></message>
<message><source>The slowest stage sets the rate. With two S1 units, S2 is the slowest, and S1 must wait for the band memories.</source><translation>Die langsamste Pipeline-Stufe bestimmt die Rate. Mit zwei S1-Einheiten ist S2 am langsamsten, und S1 muss auf die Bandspeicher warten.</translation></message>
<message><source>The Euclidean distance squares every difference, which takes 640 more multipliers. The Manhattan distance needs none.</source><translation>Die euklidische Distanz quadriert jede Differenz, was 640 weitere Multiplizierer kostet. Die Manhattan-Distanz braucht keine.</translation></message>
<message><source>Set S2 units to 2: it no longer fits. Then change Distance to Manhattan.</source><translation>Setzen Sie „S2-Einheiten“ auf 2: Der Entwurf passt nicht mehr. Stellen Sie dann „Distanz“ auf „Manhattan“.</translation></message>
<message><source>Set C2 bits to 22, and see where the sums overflow.</source><translation>Setzen Sie „C2-Bits“ auf 22 und sehen Sie, wo die Summen überlaufen.</translation></message>
<message><source>The present widths give an agreement of only %1. Start from wider ones.</source><translation>Die jetzigen Breiten ergeben nur eine Übereinstimmung von %1. Beginnen Sie mit größeren.</translation></message>
<message><source>A cannot use the model, and has a dictionary of its own.</source><translation>A kann das Modell nicht verwenden und hat ein eigenes Lexikon.</translation></message>
<message><source>This system's libvips cannot read %1.</source><translation>Das libvips dieses Systems kann %1 nicht lesen.</translation></message>
<message><source>A training, an export or a recording is still running. Stop it?</source><translation>Ein Training, ein Export oder eine Aufzeichnung läuft noch. Abbrechen?</translation></message>
<message><source>Agreement with the original</source><translation>Übereinstimmung mit dem Original</translation></message>
<message><source>The folder cannot be made: %1.</source><translation>Der Ordner lässt sich nicht anlegen: %1.</translation></message>
<message><source>Lower every width while C2's agreement with floating point stays at or above:</source><translation>Jede Breite senken, solange die Übereinstimmung von C2 mit Gleitkomma mindestens beträgt:</translation></message>
<message><source>The source is sending no pictures. Check it, or reconnect.</source><translation>Die Quelle sendet keine Bilder. Prüfen Sie sie oder verbinden Sie neu.</translation></message>
<message><source>It cannot be written as a MAT file, which holds up to 2 GiB a variable.</source><translation>Sie lässt sich nicht als MAT-Datei schreiben, die bis zu 2 GiB je Variable fasst.</translation></message>
<message><source>No prototype fits any of the images. Raise input.size, or use smaller prototypes.</source><translation>Kein Prototyp passt in eines der Bilder. Erhöhen Sie input.size oder verwenden Sie kleinere Prototypen.</translation></message>
<message><source>The folder's classes will replace the %1 taught frames. Go on?</source><translation>Die Klassen des Ordners ersetzen die %1 angelernten Bilder. Fortfahren?</translation></message>
<message><source>Unrelated photographs give: %1</source><translation>Fremde Fotos ergeben: %1</translation></message>
<message><source>A and B cannot differ in %1, since both take the dictionary in %2.</source><translation>A und B können sich nicht in %1 unterscheiden, da beide das Lexikon in %2 verwenden.</translation></message>
<message><source>The same frame under the pinned settings A and the edited settings B, with the difference B − A. The table follows the change through the layers. Agreement is the correlation of A and B after each unit is standardised by what it gives on other photographs: 1 is the same response, and “unrelated” is what two different pictures give. A winner has moved if a prototype now matches best somewhere else.</source><translation>Dasselbe Bild unter den angehefteten Einstellungen A und den bearbeiteten Einstellungen B, mit der Differenz B − A. Die Tabelle verfolgt die Änderung durch die Schichten. Die Übereinstimmung ist die Korrelation von A und B, nachdem jede Einheit an ihren Antworten auf andere Fotos standardisiert wurde: 1 ist dieselbe Antwort, und „fremde Bilder“ ist der Wert für zwei verschiedene Bilder. Ein Gewinner ist gewandert, wenn ein Prototyp nun anderswo am besten passt.</translation></message>
<message><source>Its samples are not real numbers.</source><translation>Ihre Werte sind keine reellen Zahlen.</translation></message>
<message><source>%1 images cannot be used, and are left out.</source><translation>%1 Bilder sind nicht verwendbar und werden ausgelassen.</translation></message>
<message><source>No image can be used. %1: %2</source><translation>Kein Bild ist verwendbar. %1: %2</translation></message>
<message><source>1 − agreement</source><translation>1 − Übereinstimmung</translation></message>
<message><source>in standard deviations</source><translation>in Standardabweichungen</translation></message>
<message><source>The class “%1” is one take, whose neighbouring frames would be both trained on and tested. Accuracy needs two takes or more of each class.</source><translation>Die Klasse „%1“ ist eine einzige Aufnahme, deren benachbarte Bilder zugleich trainiert und getestet würden. Für die Genauigkeit braucht jede Klasse mindestens zwei Aufnahmen.</translation></message>
<message><source>The model is trained, but its accuracy was not measured. %1</source><translation>Das Modell ist trainiert, aber seine Genauigkeit wurde nicht gemessen. %1</translation></message>
<message><source>A table of %1 × %2 values passes the 2 GiB that a MAT file holds. Write .npy instead.</source><translation>Eine Tabelle mit %1 × %2 Werten übersteigt die 2 GiB einer MAT-Datei. Schreiben Sie stattdessen .npy.</translation></message>
<message><source>%1 pairs of images have no correlation and are NaN, since an image is blank at this layer.</source><translation>%1 Bildpaare haben keine Korrelation und sind NaN, da ein Bild in dieser Schicht leer ist.</translation></message>
<message><source>This frame of the video is damaged or cut short.</source><translation>Dieses Einzelbild des Videos ist beschädigt oder abgeschnitten.</translation></message>
<message><source>%1=%2 cannot be applied, since the dictionary comes from %3. Leave out the setting or the model.</source><translation>%1=%2 ist nicht anwendbar, da das Lexikon aus %3 stammt. Lassen Sie die Einstellung oder das Modell weg.</translation></message>
<message><source>It is too small or too thin for any unit of this layer. Raise input.size, or set input.resize=square.</source><translation>Es ist für jede Einheit dieser Schicht zu klein oder zu schmal. Erhöhen Sie input.size oder setzen Sie input.resize=square.</translation></message>
<message><source>It holds prototypes of %1 values, which are not square patches of %2 orientations with a side of up to %3. If it has another number of orientations, set s1.orientations.</source><translation>Sie enthält Prototypen mit %1 Werten, die keine quadratischen Ausschnitte mit %2 Orientierungen und einer Seite bis %3 sind. Hat sie eine andere Zahl von Orientierungen, setzen Sie s1.orientations.</translation></message>
<message><source>Raise Rank until C2's agreement passes 0.99.</source><translation>Erhöhen Sie den Rang, bis die Übereinstimmung von C2 0,99 übersteigt.</translation></message>
<message><source>Some of its samples are NaN or infinite. Replace them by numbers between input.black and input.white.</source><translation>Einige ihrer Werte sind NaN oder unendlich. Ersetzen Sie sie durch Zahlen zwischen input.black und input.white.</translation></message>
<message><source>Try 2, 3 and 16 levels, and watch C2's agreement.</source><translation>Probieren Sie 2, 3 und 16 Stufen und beobachten Sie die Übereinstimmung von C2.</translation></message>
<message><source>There are no images.</source><translation>Es gibt keine Bilder.</translation></message>
<message><source>Its dictionary or calibration differs from that of %1.</source><translation>Ihr Lexikon oder ihre Kalibrierung weicht von %1 ab.</translation></message>
<message><source>The stimulus settings were not applied to the tested images.</source><translation>Die Reizeinstellungen wurden nicht auf die getesteten Bilder angewendet.</translation></message>
<message><source>Loaded %1. C2's agreement is %2, against %3 for unrelated images, measured on %4 images.</source><translation>%1 geladen. Die Übereinstimmung von C2 ist %2, gegenüber %3 für fremde Bilder, gemessen an %4 Bildern.</translation></message>
<message><source>It cannot be written, since it is a folder or a device.</source><translation>Sie lässt sich nicht schreiben, da sie ein Ordner oder ein Gerät ist.</translation></message>
<message><source>Accuracy: A %1, B %2 (not retrained), %3. %4</source><translation>Genauigkeit: A %1, B %2 (nicht neu trainiert), %3. %4</translation></message>
<message><source>The dictionary in %1 was cut from the test images of “%2”, so none is left to measure accuracy on.</source><translation>Das Lexikon in %1 stammt aus den Testbildern von „%2“, daher bleibt keines zum Messen der Genauigkeit.</translation></message>
<message><source>No pair of images has a correlation, since they are blank at this layer.</source><translation>Kein Bildpaar hat eine Korrelation, da die Bilder in dieser Schicht leer sind.</translation></message>
<message><source>White sample</source><translation>Wert für Weiß</translation></message>
<message><source>Work in Progress</source><translation>Laufende Arbeit</translation></message>
<message><source>The number for white in files of over 8 bits a sample, such as 4095. With this and black at 0, whole numbers span their type, and real ones 0 to 1.</source><translation>Die Zahl für Weiß in Dateien mit mehr als 8 Bit je Wert, etwa 4095. Stehen sie und Schwarz auf 0, gilt für ganze Zahlen der Bereich ihres Typs und für reelle 0 bis 1.</translation></message>
<message><source>B − A = %1 points, 95% interval %2 to %3, p = %4</source><translation>B − A = %1 Punkte, 95%-Intervall %2 bis %3, p = %4</translation></message>
<message><source>%1 %2</source><translation>%1 %2</translation></message>
<message><source>The file has only %1 frames.</source><translation>Die Datei hat nur %1 Einzelbilder.</translation></message>
<message><source>No column of it names any of the images.</source><translation>Keine ihrer Spalten nennt eines der Bilder.</translation></message>
<message><source>A stack must be laid out (N, H, W) or (N, H, W, 3), with the channels last.</source><translation>Ein Stapel muss die Form (N, H, W) oder (N, H, W, 3) haben, mit den Kanälen zuletzt.</translation></message>
<message><source>It is not text. It must be a CSV file, not a workbook.</source><translation>Sie ist kein Text. Es muss eine CSV-Datei sein, keine Arbeitsmappe.</translation></message>
<message><source>%1 of the %2 values are NaN: units that do not fit their image.</source><translation>%1 der %2 Werte sind NaN: Einheiten, die nicht in ihr Bild passen.</translation></message>
<message><source>agreement</source><translation>Übereinstimmung</translation></message>
<message><source>B − A = %1 points; one split gives no interval</source><translation>B − A = %1 Punkte; eine Aufteilung ergibt kein Intervall</translation></message>
<message><source>Accuracy: A %1, B %2 (retrained), %3. %4</source><translation>Genauigkeit: A %1, B %2 (neu trainiert), %3. %4</translation></message>
<message><source>%1 is one of the inputs, and would be overwritten. Choose another name.</source><translation>%1 ist eine der Eingaben und würde überschrieben. Wählen Sie einen anderen Namen.</translation></message>
<message><source>input.white must be above input.black, unless both are 0.</source><translation>input.white muss größer als input.black sein, außer beide sind 0.</translation></message>
<message><source>Overflow in %1</source><translation>Überlauf in %1</translation></message>
<message><source>Videos need FFmpeg's libraries, which are not installed.</source><translation>Videos benötigen die Bibliotheken von FFmpeg, die nicht installiert sind.</translation></message>
<message><source>Its samples run from %1 to %2, outside %3 to %4. Set input.white and input.black to the numbers that stand for white and black.</source><translation>Ihre Werte reichen von %1 bis %2 und liegen außerhalb von %3 bis %4. Setzen Sie input.white und input.black auf die Zahlen für Weiß und Schwarz.</translation></message>
<message><source>%1 · agreement %2, unrelated %3</source><translation>%1 · Übereinstimmung %2, fremde Bilder %3</translation></message>
<message><source>The image is changed step by step. Each curve is one layer's agreement with what it was for the original: their correlation, after each unit is standardised by what it gives on other photographs. Near 1 the layer hardly notices the change. At the level of unrelated images it no longer knows the picture.</source><translation>Das Bild wird schrittweise verändert. Jede Kurve zeigt, wie gut eine Schicht mit ihrer Antwort auf das Original übereinstimmt: die Korrelation, nachdem jede Einheit an ihren Antworten auf andere Fotos standardisiert wurde. Nahe 1 bemerkt die Schicht die Änderung kaum. Auf dem Niveau fremder Bilder erkennt sie das Bild nicht mehr.</translation></message>
<message><source>A and B differ in %1, so B must be retrained.</source><translation>A und B unterscheiden sich in %1, daher muss B neu trainiert werden.</translation></message>
<message><source>The dictionary in %1 is stale: it was learnt with the box filters of version 0.3.0.</source><translation>Das Lexikon in %1 ist veraltet: Es wurde mit den Boxfiltern der Version 0.3.0 gelernt.</translation></message>
<message><source>The number for black in files of over 8 bits a sample.</source><translation>Die Zahl für Schwarz in Dateien mit mehr als 8 Bit je Wert.</translation></message>
<message><source>most unusually close first</source><translation>ungewöhnlich nahe zuerst</translation></message>
<message><source>Its samples are of type %1. Save them as uint8, uint16 or float32.</source><translation>Ihre Werte sind vom Typ %1. Speichern Sie sie als uint8, uint16 oder float32.</translation></message>
<message><source>%1, without %2 images that the dictionary was cut from</source><translation>%1, ohne %2 Bilder, aus denen das Lexikon stammt</translation></message>
<message><source>There is no ready comparison “%1”. There are: %2.</source><translation>Es gibt keinen fertigen Vergleich „%1“. Vorhanden sind: %2.</translation></message>
<message><source>It is not a NumPy array of numbers, or it is damaged.</source><translation>Sie ist kein NumPy-Array aus Zahlen, oder sie ist beschädigt.</translation></message>
<message><source>A prototype p is a patch of C1 that was cut from a photograph. Its strokes show the strongest angles, and its source is beside it. They are sorted by how unusually close their least distance to this image, min Σ (x − p)², is among their distances to other photographs.</source><translation>Ein Prototyp p ist ein Ausschnitt von C1 aus einem Foto. Seine Striche zeigen die stärksten Winkel, daneben steht seine Quelle. Sortiert wird danach, wie ungewöhnlich klein der kleinste Abstand zu diesem Bild, min Σ (x − p)², unter den Abständen zu anderen Fotos ist.</translation></message>
<message><source>%1 has %2 frames, and this is the first. %1#2 names the second.</source><translation>%1 hat %2 Einzelbilder, und dies ist das erste. %1#2 bezeichnet das zweite.</translation></message>
<message><source>It has %1 channels; grey or colour, with or without alpha, can be used.</source><translation>Sie hat %1 Kanäle; verwendbar sind Grau oder Farbe, mit oder ohne Alpha.</translation></message>
<message><source>the nine sample photographs</source><translation>die neun Beispielfotos</translation></message>
<message><source>unrelated</source><translation>fremde Bilder</translation></message>
<message><source>Black sample</source><translation>Wert für Schwarz</translation></message>
<message><source>Its JSON is nested more than %1 deep.</source><translation>Ihr JSON ist tiefer als %1 Ebenen verschachtelt.</translation></message>
<message><source>%1.most_prototypes must leave at least one prototype of each size.</source><translation>%1.most_prototypes muss mindestens einen Prototyp je Größe zulassen.</translation></message>
<message><source>complex cells</source><translation>komplexe Zellen</translation></message>
<message><source>A layer cannot be called “%1”, since that name has another meaning.</source><translation>Eine Schicht kann nicht „%1“ heißen, da dieser Name eine andere Bedeutung hat.</translation></message>
<message><source>A layer cannot be called “%1”. Use up to %2 letters and digits, starting with a letter.</source><translation>Eine Schicht kann nicht „%1“ heißen. Verwenden Sie bis zu %2 Buchstaben und Ziffern, mit einem Buchstaben am Anfang.</translation></message>
<message><source>%1 unit %2</source><translation>%1-Einheit %2</translation></message>
<message><source>This network has no pool that can be quantized.</source><translation>Dieses Netz hat keinen Pool, der sich quantisieren lässt.</translation></message>
<message><source>Layer %1 cannot be of kind “%2”. The kinds are: %3.</source><translation>Schicht %1 kann nicht von der Art „%2“ sein. Die Arten sind: %3.</translation></message>
<message><source>The mean of these %1 cells is %2.</source><translation>Der Mittelwert dieser %1 Zellen ist %2.</translation></message>
<message><source>Tuning width σ</source><translation>Abstimmbreite σ</translation></message>
<message><source>median %1</source><translation>Median %1</translation></message>
<message><source>% of units</source><translation>% der Einheiten</translation></message>
<message><source>Divides each distance by 2σ² (n/n₀)² Σp², for a prototype p of side n in a layer whose smallest side is n₀. 0 is off.</source><translation>Teilt jeden Abstand durch 2σ² (n/n₀)² Σp², für einen Prototyp p der Seite n in einer Schicht mit kleinster Seite n₀. 0 ist aus.</translation></message>
<message><source>Layer %1 cannot take another prototype, since later layers were learnt from it.</source><translation>Schicht %1 kann keinen weiteren Prototyp aufnehmen, da spätere Schichten aus ihr gelernt wurden.</translation></message>
<message><source>simple cells</source><translation>einfache Zellen</translation></message>
<message><source>closest first</source><translation>nächste zuerst</translation></message>
<message><source>without %1% at 0</source><translation>ohne %1% bei 0</translation></message>
<message><source>Layer %1 is part of a cycle: what it reads depends on it.</source><translation>Schicht %1 liegt in einem Zyklus: Was sie liest, hängt von ihr ab.</translation></message>
<message><source>The dictionary of %1 would have %2 prototypes with %3 values; the limits are %4 and %5.</source><translation>Das Lexikon von %1 hätte %2 Prototypen mit %3 Werten; die Grenzen sind %4 und %5.</translation></message>
<message><source>Centred</source><translation>Zentriert</translation></message>
<message><source>features</source><translation>Merkmale</translation></message>
<message><source>A pyramid uses one filter size, but %1.sizes holds %2. Set it to 11, or choose preset mutch.</source><translation>Eine Pyramide verwendet eine Filtergröße, aber %1.sizes enthält %2. Setzen Sie es auf 11 oder wählen Sie die Voreinstellung mutch.</translation></message>
<message><source>|Σ g x| ÷ ‖x‖ = %1</source><translation>|Σ g x| ÷ ‖x‖ = %1</translation></message>
<message><source>least distance</source><translation>kleinster Abstand</translation></message>
<message><source>Pool step</source><translation>Pool-Schritt</translation></message>
<message><source>Layer %1 reads from “%2”, but there is no such layer.</source><translation>Schicht %1 liest aus „%2“, aber diese Schicht gibt es nicht.</translation></message>
<message><source>Not modelled</source><translation>Nicht modelliert</translation></message>
<message><source>%1.levels must be 0: a layer with one map a prototype cannot be quantized.</source><translation>%1.levels muss 0 sein: Eine Schicht mit einer Karte je Prototyp lässt sich nicht quantisieren.</translation></message>
<message><source>The dictionary in %1 does not fit layer %2 under these settings.</source><translation>Das Lexikon in %1 passt bei diesen Einstellungen nicht zu Schicht %2.</translation></message>
<message><source>No known cell lies under it.</source><translation>Unter ihr liegt keine bekannte Zelle.</translation></message>
<message><source>PCA needs %1.metric=euclidean: it approximates the product term of a squared distance.</source><translation>PCA braucht %1.metric=euclidean: Sie nähert den Produktterm eines quadrierten Abstands an.</translation></message>
<message><source>band %1</source><translation>Band %1</translation></message>
<message><source>A and B have different layers. Those of one name and kind are compared.</source><translation>A und B haben verschiedene Schichten. Verglichen werden die mit gleichem Namen und gleicher Art.</translation></message>
<message><source>No prototype size fits this image.</source><translation>Keine Prototypgröße passt in dieses Bild.</translation></message>
<message><source>strokes: the %1 winners</source><translation>Striche: die Gewinner in %1</translation></message>
<message><source>--layer cannot be “%1”. It takes one of: %2.</source><translation>--layer kann nicht „%1“ sein. Möglich sind: %2.</translation></message>
<message><source>Box filters exist for 4 orientations only, since integral images are upright or at 45°; %1.orientations is %2.</source><translation>Boxfilter gibt es nur für 4 Orientierungen, da Integralbilder aufrecht oder unter 45° liegen; %1.orientations ist %2.</translation></message>
<message><source>It turns %1 into %2.</source><translation>Sie macht aus %1 den Wert %2.</translation></message>
<message><source>%1 value</source><translation>%1-Wert</translation></message>
<message><source>A and B measure %1 on different scales: go by its agreement, not its error.</source><translation>A und B messen %1 auf verschiedenen Skalen: Maßgeblich ist die Übereinstimmung, nicht der Fehler.</translation></message>
<message><source>%1 and %2 %3</source><translation>%1 und %2 %3</translation></message>
<message><source>Σ %1 = %2</source><translation>Σ %1 = %2</translation></message>
<message><source>Select a prototype that a global pool reads.</source><translation>Wählen Sie einen Prototyp, den ein globaler Pool liest.</translation></message>
<message><source>by band and prototype</source><translation>nach Band und Prototyp</translation></message>
<message><source>%1 · %2</source><translation>%1 · %2</translation></message>
<message><source>%1.sigma needs %1.metric=euclidean, since it is the width of a Gaussian.</source><translation>%1.sigma braucht %1.metric=euclidean, da es die Breite einer Gaußkurve ist.</translation></message>
<message><source>Responses</source><translation>Antworten</translation></message>
<message><source>The model in %1 is of a network with other layers: %2.</source><translation>Das Modell in %1 gehört zu einem Netz mit anderen Schichten: %2.</translation></message>
<message><source>The layer of the prototypes</source><translation>Die Schicht der Prototypen</translation></message>
<message><source>The hardware model covers a chain of one filter, pool, match and global pool, such as preset fpga. It does not cover this network.</source><translation>Das Hardwaremodell deckt eine Kette aus je einem Filter, Pool, Vergleich und globalen Pool ab, etwa die Voreinstellung fpga. Dieses Netz deckt es nicht ab.</translation></message>
<message><source>Layer %1 is a filter, and needs a grey picture as its input.</source><translation>Schicht %1 ist ein Filter und braucht ein Graubild als Eingabe.</translation></message>
<message><source>Cells from one window to the next. With 0, windows overlap by half.</source><translation>Zellen von einem Fenster zum nächsten. Bei 0 überlappen sich die Fenster zur Hälfte.</translation></message>
<message><source>Sides, in cells of the layer below.</source><translation>Seiten, in Zellen der Schicht darunter.</translation></message>
<message><source>%1 keeps the least over all places: %2.</source><translation>%1 behält den kleinsten über alle Orte: %2.</translation></message>
<message><source>Its response is exp(−distance) = %1.</source><translation>Ihre Antwort ist exp(−Abstand) = %1.</translation></message>
<message><source>The greatest of these %1 cells is %2.</source><translation>Die größte dieser %1 Zellen ist %2.</translation></message>
<message><source>The filter does not fit here, so its response is 0.</source><translation>Der Filter passt hier nicht, daher ist seine Antwort 0.</translation></message>
<message><source>Cells from one position to the next.</source><translation>Zellen von einer Position zur nächsten.</translation></message>
<message><source>What separates them at %1</source><translation>Was sie in %1 trennt</translation></message>
<message><source>The maps have too many cells to be matched. Lower input.size, or pool over larger windows.</source><translation>Die Karten haben zu viele Zellen für den Vergleich. Senken Sie input.size oder poolen Sie über größere Fenster.</translation></message>
<message><source>best prototypes</source><translation>beste Prototypen</translation></message>
<message><source>A network needs a layer of kind global-pool, whose values are its features.</source><translation>Ein Netz braucht eine Schicht der Art global-pool, deren Werte seine Merkmale sind.</translation></message>
<message><source>%1, %2</source><translation>%1, %2</translation></message>
<message><source>The filter does not fit here, so its response is unknown.</source><translation>Der Filter passt hier nicht, daher ist seine Antwort unbekannt.</translation></message>
<message><source>unrelated, %1</source><translation>fremde Bilder, %1</translation></message>
<message><source>A and B have no global pool of these prototypes in common.</source><translation>A und B haben keinen gemeinsamen globalen Pool dieser Prototypen.</translation></message>
<message><source>Most in all</source><translation>Höchstens insgesamt</translation></message>
<message><source>The prototypes were cut at different places, so the units of %1 share only their size.</source><translation>Die Prototypen stammen von verschiedenen Orten, daher haben die Einheiten von %1 nur ihre Größe gemeinsam.</translation></message>
<message><source>A pool would pass its limit of %1 million values. Lower input.size, or use fewer prototypes.</source><translation>Ein Pool würde seine Grenze von %1 Millionen Werten überschreiten. Senken Sie input.size oder verwenden Sie weniger Prototypen.</translation></message>
<message><source>Its value is %1.</source><translation>Ihr Wert ist %1.</translation></message>
<message><source>%1.sizes holds %2, but a filter needs an odd side to have a centre.</source><translation>%1.sizes enthält %2, aber ein Filter braucht eine ungerade Seite, um eine Mitte zu haben.</translation></message>
<message><source>Layer %1 is a match, and needs a pool or a global pool to read it.</source><translation>Schicht %1 ist ein Vergleich und braucht einen Pool oder globalen Pool, der sie liest.</translation></message>
<message><source>How strongly each layer's units respond to this image, from 0 to 1. A prototype's response is exp(−distance). Every maximum moves the distribution upward, so units in higher layers drift toward full activation. Try preset two-pathway.</source><translation>Wie stark die Einheiten jeder Schicht auf dieses Bild antworten, von 0 bis 1. Die Antwort eines Prototyps ist exp(−Abstand). Jedes Maximum verschiebt die Verteilung nach oben, sodass Einheiten höherer Schichten zur vollen Aktivierung driften. Probieren Sie die Voreinstellung two-pathway.</translation></message>
<message><source>prototypes</source><translation>Prototypen</translation></message>
<message><source>The images differ in shape, so for layers of maps they are stretched to squares.</source><translation>Die Bilder haben verschiedene Formen und werden daher für Schichten aus Karten zu Quadraten gestreckt.</translation></message>
<message><source>No place is nearer, so %1 = %2 (%3).</source><translation>Kein Ort ist näher, also ist %1 = %2 (%3).</translation></message>
<message><source>Layer %1 does not fit into %2, whose largest maps have a side of %3. Raise input.size, or make the windows of %1 smaller.</source><translation>Schicht %1 passt nicht in %2, deren größte Karten die Seite %3 haben. Erhöhen Sie input.size oder verkleinern Sie die Fenster von %1.</translation></message>
<message><source>They are found only for prototypes that a global pool reads.</source><translation>Sie werden nur für Prototypen gesucht, die ein globaler Pool liest.</translation></message>
<message><source>Serre, Oliva and Poggio: a route through S2, C2, S3 and C3, and a bypass</source><translation>Serre, Oliva und Poggio: ein Weg über S2, C2, S3 und C3 und ein Nebenweg</translation></message>
<message><source>distance = that ÷ %1 = %2</source><translation>Abstand = das ÷ %1 = %2</translation></message>
<message><source>“layers” must be a list of objects, each with a “name” and a “kind”.</source><translation>„layers“ muss eine Liste von Objekten sein, jedes mit „name“ und „kind“.</translation></message>
<message><source>%1.regions and %1.limited both say where it pools; only one can be on.</source><translation>%1.regions und %1.limited legen beide fest, wo gepoolt wird; nur eines darf an sein.</translation></message>
<message><source>PCA needs %1.sparse=false: sparse prototypes do not share one space.</source><translation>PCA braucht %1.sparse=false: Dünn besetzte Prototypen liegen nicht in einem gemeinsamen Raum.</translation></message>
<message><source>Layer %1 pools a match locally, which needs prototypes of one size. Give that match one.</source><translation>Schicht %1 poolt einen Vergleich lokal und braucht dazu Prototypen einer Größe. Geben Sie diesem Vergleich nur eine.</translation></message>
<message><source>A network may have up to %1 layers.</source><translation>Ein Netz darf bis zu %1 Schichten haben.</translation></message>
<message><source>%1.pool_size and %1.pool_growth must be even, since pooling windows overlap by half.</source><translation>%1.pool_size und %1.pool_growth müssen gerade sein, da sich die Fenster zur Hälfte überlappen.</translation></message>
<message><source>Windows from the corner, clipped at the far edge (Serre); whole windows only (the FPGA); centred in retinal coordinates (Mutch); or centred on cells of either parity (CNS).</source><translation>Fenster ab der Ecke, am fernen Rand beschnitten (Serre); nur ganze Fenster (das FPGA); in Netzhautkoordinaten zentriert (Mutch); oder auf Zellen jeder Parität zentriert (CNS).</translation></message>
<message><source>%1 ms</source><translation>%1 ms</translation></message>
<message><source>Two layers are called %1.</source><translation>Zwei Schichten heißen %1.</translation></message>
<message><source>This network has no filter layer.</source><translation>Dieses Netz hat keine Filterschicht.</translation></message>
<message><source>No image to learn from has a band of %1 × %1 cells to cut prototypes from. Raise input.size, or leave %1 out of %2.sizes.</source><translation>Kein Lernbild hat ein Band von %1 × %1 Zellen zum Ausschneiden von Prototypen. Erhöhen Sie input.size oder lassen Sie %1 in %2.sizes weg.</translation></message>
<message><source>In %1, A has %2 units and B has %3; the %4 that both have are compared.</source><translation>In %1 hat A %2 Einheiten und B %3; verglichen werden die %4 gemeinsamen.</translation></message>
<message><source>A limit on the prototypes of all sizes together. 0 is off.</source><translation>Eine Obergrenze für die Prototypen aller Größen zusammen. 0 ist aus.</translation></message>
<message><source>Layer %1 can read only a match, and %2 is none.</source><translation>Schicht %1 kann nur einen Vergleich lesen, und %2 ist keiner.</translation></message>
<message><source>Layer %1 cannot read %2, since a global pool ends its pathway. Give it another “from”.</source><translation>Schicht %1 kann %2 nicht lesen, da ein globaler Pool seinen Weg beendet. Geben Sie ihr ein anderes „from“.</translation></message>
<message><source>Layer %1 cannot read %2, since a match is never stored. Put a pool between them.</source><translation>Schicht %1 kann %2 nicht lesen, da ein Vergleich nie gespeichert wird. Setzen Sie einen Pool dazwischen.</translation></message>
<message><source>%1 cannot be “%2”. It takes a number in the range %3, with a point before any decimals.</source><translation>%1 kann nicht „%2“ sein. Erwartet wird eine Zahl im Bereich %3, mit einem Punkt vor den Nachkommastellen.</translation></message>
<message><source>The hardware model and datapath.integer cover a chain of one filter, pool, match and global pool. They do not cover this network.</source><translation>Das Hardwaremodell und datapath.integer decken eine Kette aus je einem Filter, Pool, Vergleich und globalen Pool ab. Dieses Netz decken sie nicht ab.</translation></message>
<message><source>mean of %1 subjects</source><translation>Mittel aus %1 Personen</translation></message>
<message><source>Its label “%1” names none of the images.</source><translation>Ihre Beschriftung „%1“ passt auf keines der Bilder.</translation></message>
<message><source>Metric</source><translation>Metrik</translation></message>
<message><source>Euclidean distance</source><translation>Euklidischer Abstand</translation></message>
<message><source>Pictures</source><translation>Bilder</translation></message>
<message><source>Map of the images</source><translation>Karte der Bilder</translation></message>
<message><source>Its label “%1” names several of the images.</source><translation>Ihre Beschriftung „%1“ passt auf mehrere Bilder.</translation></message>
<message><source>It has %1 stimuli, and there are %2 images.</source><translation>Sie hat %1 Reize, und es sind %2 Bilder.</translation></message>
<message><source>MDS, r = %1</source><translation>MDS, r = %1</translation></message>
<message><source>What the colours and the map show</source><translation>Was die Farben und die Karte zeigen</translation></message>
<message><source>Kendall's τa</source><translation>Kendalls τa</translation></message>
<message><source>It is also a training image, so it is not tested.</source><translation>Es ist auch ein Trainingsbild und wird deshalb nicht getestet.</translation></message>
<message><source>Images that a layer finds alike lie close together on the map. Each bar says how well a layer orders the pairs of images as the measurements do. The noise ceiling is what a perfect model would reach, given how much the subjects differ.</source><translation>Bilder, die eine Schicht ähnlich findet, liegen auf der Karte nah beieinander. Jeder Balken sagt, wie gut eine Schicht die Bildpaare so ordnet wie die Messungen. Die Rauschgrenze ist, was ein perfektes Modell angesichts der Unterschiede zwischen den Personen erreichen würde.</translation></message>
<message><source>%1 to %2</source><translation>%1 bis %2</translation></message>
<message><source>%1 holds several kinds of matrix. Choose by adding to its name one of: #%2</source><translation>%1 enthält mehrere Arten von Matrizen. Wählen Sie, indem Sie eines davon an den Namen anhängen: #%2</translation></message>
<message><source>MDS of the percentiles, r = %1</source><translation>MDS der Perzentile, r = %1</translation></message>
<message><source>Measured…</source><translation>Messung…</translation></message>
<message><source>The class “%1” has no test image that is not also a training image.</source><translation>Die Klasse „%1“ hat kein Testbild, das nicht auch Trainingsbild ist.</translation></message>
<message><source>noise ceiling</source><translation>Rauschgrenze</translation></message>
<message><source>For every pair of open images, how far apart their values are in one layer: by default 1 − r, where r is their correlation. 0 means that the layer cannot tell them apart.</source><translation>Für jedes Paar offener Bilder, wie weit ihre Werte in einer Schicht auseinanderliegen: voreingestellt 1 − r, wobei r ihre Korrelation ist. 0 heißt, dass die Schicht sie nicht unterscheiden kann.</translation></message>
<message><source>What stands along the sides</source><translation>Was an den Seiten steht</translation></message>
<message><source>The test class “%1” is not among the training classes.</source><translation>Die Testklasse „%1“ ist keine der Trainingsklassen.</translation></message>
<message><source>share of %1 found</source><translation>gefundener Anteil von %1</translation></message>
<message><source>Names</source><translation>Namen</translation></message>
<message><source>First give each unit a mean of 0 and a deviation of 1 over the images that are compared.</source><translation>Jede Einheit zuerst über die verglichenen Bilder auf Mittelwert 0 und Abweichung 1 bringen.</translation></message>
<message><source>AUC %1</source><translation>AUC %1</translation></message>
<message><source>Line %1 has %2 cells, and line %3 has %4.</source><translation>Zeile %1 hat %2 Zellen und Zeile %3 hat %4.</translation></message>
<message><source>It is square but not symmetric, so it is not a matrix of dissimilarities.</source><translation>Sie ist quadratisch, aber nicht symmetrisch, also keine Matrix von Unähnlichkeiten.</translation></message>
<message><source>Its rows and its columns are in different orders.</source><translation>Ihre Zeilen und Spalten sind verschieden geordnet.</translation></message>
<message><source>1 − cosine</source><translation>1 − Kosinus</translation></message>
<message><source>layer</source><translation>Schicht</translation></message>
<message><source>Press Measured… to compare each layer with dissimilarities from brains or behaviour.</source><translation>Mit „Messung…“ vergleichen Sie jede Schicht mit Unähnlichkeiten aus Gehirn oder Verhalten.</translation></message>
<message><source>one curve a split</source><translation>eine Kurve je Aufteilung</translation></message>
<message><source>opening measurements</source><translation>Öffnen von Messungen</translation></message>
<message><source>Its values are of type %1. Save them as float32 or float64.</source><translation>Ihre Werte sind vom Typ %1. Speichern Sie sie als float32 oder float64.</translation></message>
<message><source>It has %1 stimuli; from %2 to %3 can be used.</source><translation>Sie hat %1 Reize; möglich sind %2 bis %3.</translation></message>
<message><source>Its diagonal is greater than the rest, so it holds similarities. Save 1 − similarity.</source><translation>Ihre Diagonale ist größer als der Rest, sie enthält also Ähnlichkeiten. Speichern Sie 1 − Ähnlichkeit.</translation></message>
<message><source>Spearman</source><translation>Spearman</translation></message>
<message><source>Fit of each layer</source><translation>Passung jeder Schicht</translation></message>
<message><source>with 95% interval</source><translation>mit 95%-Intervall</translation></message>
<message><source>%1 of standardised units</source><translation>%1 standardisierter Einheiten</translation></message>
<message><source>Measured</source><translation>Gemessen</translation></message>
<message><source>chance</source><translation>Zufall</translation></message>
<message><source>Percentiles</source><translation>Perzentile</translation></message>
<message><source>Its matrices differ in size.</source><translation>Ihre Matrizen sind verschieden groß.</translation></message>
<message><source>Standardise units</source><translation>Einheiten standardisieren</translation></message>
<message><source>dissimilarity</source><translation>Unähnlichkeit</translation></message>
<message><source>It holds no matrix.</source><translation>Die Datei enthält keine Matrix.</translation></message>
<message><source>Line %1 holds “%2” in place of a number.</source><translation>Zeile %1 enthält „%2“ statt einer Zahl.</translation></message>
<message><source>ROC</source><translation>ROC</translation></message>
<message><source>Values</source><translation>Werte</translation></message>
<message><source>It has %1 values; the limit is %2.</source><translation>Sie hat %1 Werte; die Grenze ist %2.</translation></message>
<message><source>Categories</source><translation>Kategorien</translation></message>
<message><source>%1 in two dimensions</source><translation>%1 in zwei Dimensionen</translation></message>
<message><source>The open images against measurements</source><translation>Die offenen Bilder gegen Messungen</translation></message>
<message><source>share of %1 taken for %2</source><translation>Anteil von %1, für %2 gehalten</translation></message>
<message><source>Its shape is %1. It must be square, or hold the n(n − 1)/2 pairs of n stimuli, once or for each subject.</source><translation>Ihre Form ist %1. Sie muss quadratisch sein oder die n(n − 1)/2 Paare von n Reizen enthalten, einmal oder je Person.</translation></message>
<message><source>95% interval</source><translation>95%-Intervall</translation></message>
<message><source>All pairs of its matrix %1 are equal or unknown.</source><translation>Alle Paare ihrer Matrix %1 sind gleich oder unbekannt.</translation></message>
<message><source>It holds no recipe. Only the figures of HMAX Explorer do.</source><translation>Die Datei enthält kein Rezept. Das tun nur die Abbildungen von HMAX Explorer.</translation></message>
<message><source>It holds an infinite value. A pair that was not measured must be NaN.</source><translation>Sie enthält einen unendlichen Wert. Ein nicht gemessenes Paar muss NaN sein.</translation></message>
<message><source>Standardise</source><translation>Standardisieren</translation></message>
<message><source>1 − rank correlation</source><translation>1 − Rangkorrelation</translation></message>
<message><source>shuffled stimuli</source><translation>gemischte Reize</translation></message>
<message><source>Matrices (*.npy *.mat *.csv *.tsv *.txt)</source><translation>Matrizen (*.npy *.mat *.csv *.tsv *.txt)</translation></message>
<message><source>How far apart two images are in a layer.</source><translation>Wie weit zwei Bilder in einer Schicht auseinanderliegen.</translation></message>
<message><source>Two of its labels name the image %1.</source><translation>Zwei ihrer Beschriftungen nennen das Bild %1.</translation></message>
<message><source>Open Measured Dissimilarities</source><translation>Gemessene Unähnlichkeiten öffnen</translation></message>
<message><source>%1, in percentiles</source><translation>%1, in Perzentilen</translation></message>
<message><source>The file holds several. Use:</source><translation>Die Datei enthält mehrere. Verwenden:</translation></message>
<message><source>It has %1 labels for %2 stimuli.</source><translation>Sie hat %1 Beschriftungen für %2 Reize.</translation></message>
<message><source>Pre&amp;vious Layer</source><translation>&amp;Vorige Schicht</translation></message>
<message><source>From Hubel and Wiesel to IT</source><translation>Von Hubel und Wiesel bis IT</translation></message>
<message><source>Watch the layer being computed</source><translation>Zusehen, wie die Schicht berechnet wird</translation></message>
<message><source>HMAX is a model of how the visual cortex recognises objects. The diagram at the top shows a picture on its way through the layers, from left to right.</source><translation>HMAX ist ein Modell dafür, wie die Sehrinde Objekte erkennt. Das Schaubild oben zeigt ein Bild auf seinem Weg durch die Schichten, von links nach rechts.</translation></message>
<message><source>Hardware computes in integers, and every bit costs area. The worst case needs more bits than a photograph does.</source><translation>Hardware rechnet mit ganzen Zahlen, und jedes Bit kostet Fläche. Der schlimmste Fall braucht mehr Bits als ein Foto.</translation></message>
<message><source>Set the levels to 2, then to 8, and compare the map before and after.</source><translation>Stellen Sie die Stufen auf 2, dann auf 8, und vergleichen Sie die Karte vorher und nachher.</translation></message>
<message><source>For each prototype, one cell keeps its best match in the whole picture. These numbers say what is there and no longer where. A classifier reads them.</source><translation>Für jeden Prototyp behält eine Zelle seine beste Übereinstimmung im ganzen Bild. Diese Zahlen sagen, was da ist, und nicht mehr wo. Ein Klassifikator liest sie.</translation></message>
<message><source>&amp;Help</source><translation>&amp;Hilfe</translation></message>
<message><source>Start the &amp;Camera</source><translation>&amp;Kamera starten</translation></message>
<message><source>A complex cell takes the maximum of many simple cells: one angle, nearby places, two sizes. Its map is coarser.</source><translation>Eine komplexe Zelle nimmt das Maximum vieler einfacher Zellen: ein Winkel, nahe Orte, zwei Größen. Ihre Karte ist gröber.</translation></message>
<message><source>Your lesson</source><translation>Ihre Lektion</translation></message>
<message><source>Print a Handout…</source><translation>Handout drucken…</translation></message>
<message><source>Edges</source><translation>Kanten</translation></message>
<message><source>Click other photographs at the left.</source><translation>Klicken Sie links auf andere Fotos.</translation></message>
<message><source>the example</source><translation>das Beispiel</translation></message>
<message><source>Grey</source><translation>Grau</translation></message>
<message><source>Drag the slider above, from the prototypes that fit best to those that fit worst.</source><translation>Ziehen Sie den Regler oben von den Prototypen, die am besten passen, zu denen, die am schlechtesten passen.</translation></message>
<message><source>Its pictures and models come to more than %1 MB.</source><translation>Ihre Bilder und Modelle ergeben mehr als %1 MB.</translation></message>
<message><source>landscapes</source><translation>Landschaften</translation></message>
<message><source>Show Everything</source><translation>Alles zeigen</translation></message>
<message><source>An image, a folder, a video, a model, a lesson, a workspace or an exported figure.</source><translation>Ein Bild, ein Ordner, ein Video, ein Modell, eine Lektion, ein Arbeitsbereich oder eine exportierte Abbildung.</translation></message>
<message><source>To recognise, the model needs examples. Here are five classes of 16 photographs each. Each photograph becomes 1,000 numbers in C2.</source><translation>Zum Erkennen braucht das Modell Beispiele. Hier sind fünf Klassen mit je 16 Fotos. Jedes Foto wird in C2 zu 1000 Zahlen.</translation></message>
<message><source>Why not test on the training photographs?</source><translation>Warum nicht mit den Trainingsfotos testen?</translation></message>
<message><source>buildings</source><translation>Gebäude</translation></message>
<message><source>Methods Para&amp;graph…</source><translation>Methodenabsat&amp;z…</translation></message>
<message><source>Steps</source><translation>Schritte</translation></message>
<message><source>Step %1 now shows this view.</source><translation>Schritt %1 zeigt jetzt diese Ansicht.</translation></message>
<message><source>V1, complex cells</source><translation>V1, komplexe Zellen</translation></message>
<message><source>Your last session is kept.</source><translation>Ihre letzte Sitzung ist aufbewahrt.</translation></message>
<message><source>&amp;Open a Lesson…</source><translation>Lektion ö&amp;ffnen…</translation></message>
<message><source>The model's classes</source><translation>Die Klassen des Modells</translation></message>
<message><source>What each layer does, in six pictures.</source><translation>Was jede Schicht tut, in sechs Bildern.</translation></message>
<message><source>Edges, roughly where</source><translation>Kanten, ungefähr wo</translation></message>
<message><source>in different units</source><translation>in verschiedenen Einheiten</translation></message>
<message><source>The network. The arrow keys open its layers.</source><translation>Das Netz. Die Pfeiltasten öffnen seine Schichten.</translation></message>
<message><source>Press Play, and watch the map fill in.</source><translation>Drücken Sie „Abspielen“ und sehen Sie zu, wie sich die Karte füllt.</translation></message>
<message><source>The size of the filters, or the band that pools them</source><translation>Die Größe der Filter oder das Band, das sie zusammenfasst</translation></message>
<message><source>Its answer</source><translation>Die Antwort darauf</translation></message>
<message><source>Gamma</source><translation>Gamma</translation></message>
<message><source>Stored model</source><translation>Gespeichertes Modell</translation></message>
<message><source>The one-minute tour</source><translation>Rundgang in einer Minute</translation></message>
<message><source>Rates, resources and bit widths on an FPGA.</source><translation>Raten, Ressourcen und Bitbreiten auf einem FPGA.</translation></message>
<message><source>V4</source><translation>V4</translation></message>
<message><source>End the presentation, or go back</source><translation>Die Präsentation beenden oder zurückgehen</translation></message>
<message><source>Answer</source><translation>Antwort</translation></message>
<message><source>A prototype is a patch of C1 that was cut from some photograph. Strokes show its angles, and its source is beside it. The number above the source is its least distance to this picture.</source><translation>Ein Prototyp ist ein Ausschnitt von C1 aus irgendeinem Foto. Striche zeigen seine Winkel, daneben steht seine Quelle. Die Zahl über der Quelle ist sein kleinster Abstand zu diesem Bild.</translation></message>
<message><source>Handout…</source><translation>Handout…</translation></message>
<message><source>Accuracy is measured on photographs that the classifier was not trained on. Each row is a true class, and the diagonal holds the right answers. Guessing would put 20% into every cell.</source><translation>Die Genauigkeit wird an Fotos gemessen, mit denen der Klassifikator nicht trainiert wurde. Jede Zeile ist eine wahre Klasse, auf der Diagonalen stehen die richtigen Antworten. Raten ergäbe 20% in jeder Zelle.</translation></message>
<message><source>Choose a ready comparison above. Or pin the present settings as A, and change one to make B.</source><translation>Wählen Sie oben einen fertigen Vergleich. Oder halten Sie die jetzigen Einstellungen als A fest und ändern Sie eine, um B zu erhalten.</translation></message>
<message><source>Parts</source><translation>Teile</translation></message>
<message><source>Remove</source><translation>Entfernen</translation></message>
<message><source>A classifier reads those numbers and names the class. This one has learnt five classes from 80 photographs. The buttons at the top right lead to other tasks, and Learn has more lessons.</source><translation>Ein Klassifikator liest diese Zahlen und nennt die Klasse. Dieser hat fünf Klassen aus 80 Fotos gelernt. Die Knöpfe oben rechts führen zu anderen Aufgaben, und unter „Lernen“ gibt es weitere Lektionen.</translation></message>
<message><source>Larger parts</source><translation>Größere Teile</translation></message>
<message><source>The layer that is chosen in the diagram above: what it reads, what it gives, and the arithmetic of one of its cells. Play moves that cell across the picture.</source><translation>Die im Schaubild oben gewählte Schicht: was sie liest, was sie liefert, und die Rechnung einer ihrer Zellen. „Abspielen“ bewegt diese Zelle über das Bild.</translation></message>
<message><source>Start the camera from the menu Source, or choose a photograph. Type a name and keep Hold to Teach pressed. Do the same for a second class, and press Train.</source><translation>Starten Sie die Kamera im Menü „Quelle“ oder wählen Sie ein Foto. Geben Sie einen Namen ein und halten Sie den Knopf zum Beibringen gedrückt. Tun Sie dasselbe für eine zweite Klasse und drücken Sie „Trainieren“.</translation></message>
<message><source>Scores over time</source><translation>Punktzahlen im Verlauf</translation></message>
<message><source>C1 keeps the strongest edge in each small region. It knows less exactly where an edge is, so a small shift changes little.</source><translation>C1 behält in jedem kleinen Gebiet die stärkste Kante. Es weiß weniger genau, wo eine Kante liegt, also ändert eine kleine Verschiebung wenig.</translation></message>
<message><source>Filters, angles and wavelengths.</source><translation>Filter, Winkel und Wellenlängen.</translation></message>
<message><source>Recognise</source><translation>Erkennen</translation></message>
<message><source>with the share recognised</source><translation>mit dem erkannten Anteil</translation></message>
<message><source>Save…</source><translation>Speichern…</translation></message>
<message><source>Verdict</source><translation>Urteil</translation></message>
<message><source>It names one all the same. Only the low scores show that nothing fits.</source><translation>Es nennt trotzdem eine. Nur die niedrigen Punktzahlen zeigen, dass nichts passt.</translation></message>
<message><source>A grating excites the filters whose stripes have its own spacing. This one's wavelength is 5.6 pixels, which suits the sizes around 11.</source><translation>Ein Gitter erregt die Filter, deren Streifen seinen Abstand haben. Dieses hat eine Wellenlänge von 5,6 Pixeln, was zu den Größen um 11 passt.</translation></message>
<message><source>Ctrl+Right</source><translation>Ctrl+Right</translation></message>
<message><source>Pairs, layer by layer</source><translation>Paare, Schicht für Schicht</translation></message>
<message><source>Teach two classes or more, and then press Train.</source><translation>Bringen Sie zwei oder mehr Klassen bei und drücken Sie dann „Trainieren“.</translation></message>
<message><source>E, Shift+E</source><translation>E, Umschalt+E</translation></message>
<message><source>Compare the wavelengths under the first and the last column. Each filter is drawn to fill its square.</source><translation>Vergleichen Sie die Wellenlängen unter der ersten und der letzten Spalte. Jeder Filter ist so gezeichnet, dass er sein Quadrat füllt.</translation></message>
<message><source>S1 finds edges. A small striped filter slides over the picture, and responds where the picture has stripes at its angle. Each angle has its own hue.</source><translation>S1 findet Kanten. Ein kleiner gestreifter Filter gleitet über das Bild und antwortet, wo es Streifen in seinem Winkel hat. Jeder Winkel hat seinen eigenen Farbton.</translation></message>
<message><source>&amp;Add This View as a Step</source><translation>Diese Ansicht als Schritt &amp;anfügen</translation></message>
<message><source>Network</source><translation>Netz</translation></message>
<message><source>Each class gets a score w · z + b, where z is C2 in standard deviations from its mean. The greatest score wins. The model knows only the classes that it was taught, so it names one of them for any picture.</source><translation>Jede Klasse erhält eine Punktzahl w · z + b, wobei z C2 in Standardabweichungen vom Mittel ist. Die höchste gewinnt. Das Modell kennt nur die Klassen, die es gelernt hat, und nennt deshalb für jedes Bild eine davon.</translation></message>
<message><source>Learn</source><translation>Lernen</translation></message>
<message><source>Export This…</source><translation>Dies exportieren…</translation></message>
<message><source>Crop left, %</source><translation>Links ab, %</translation></message>
<message><source>An object is seldom at the same place twice. A cell that ignores small shifts needs far fewer examples to learn from.</source><translation>Ein Objekt ist selten zweimal am selben Ort. Eine Zelle, die kleine Verschiebungen übergeht, braucht zum Lernen viel weniger Beispiele.</translation></message>
<message><source>Open a lesson from a file</source><translation>Eine Lektion aus einer Datei öffnen</translation></message>
<message><source>Parts of pictures, and where they are found again.</source><translation>Teile von Bildern, und wo man sie wiederfindet.</translation></message>
<message><source>&amp;Redo</source><translation>&amp;Wiederholen</translation></message>
<message><source>Ctrl+L</source><translation>Ctrl+L</translation></message>
<message><source>All layers</source><translation>Alle Schichten</translation></message>
<message><source>C2 can be quantized too. Over 80 photographs, a unit's distances are about log-normal, which gives bins that are equally likely.</source><translation>Auch C2 lässt sich quantisieren. Über 80 Fotos sind die Abstände einer Einheit etwa log-normal verteilt, was gleich wahrscheinliche Klassen ergibt.</translation></message>
<message><source>A diagonal filter needs two terms of almost equal weight. One term alone is a chequerboard, which cannot tell 45° from 135°.</source><translation>Ein diagonaler Filter braucht zwei fast gleich starke Terme. Ein Term allein ist ein Schachbrett, das 45° nicht von 135° unterscheiden kann.</translation></message>
<message><source>Parts, anywhere</source><translation>Teile, irgendwo</translation></message>
<message><source>Undo the zoom</source><translation>Den Zoom aufheben</translation></message>
<message><source>F9</source><translation>F9</translation></message>
<message><source>Add This View as a Step</source><translation>Diese Ansicht als Schritt anfügen</translation></message>
<message><source>A click selects, the wheel zooms, and a double click shows one picture alone.</source><translation>Ein Klick wählt aus, das Rad zoomt, und ein Doppelklick zeigt ein Bild allein.</translation></message>
<message><source>The One-Minute &amp;Tour</source><translation>&amp;Rundgang in einer Minute</translation></message>
<message><source>a setting</source><translation>eine Einstellung</translation></message>
<message><source>Take the One-Minute Tour</source><translation>Rundgang in einer Minute</translation></message>
<message><source>Double click, Enter</source><translation>Doppelklick, Eingabe</translation></message>
<message><source>Press the left and the right arrow key to change the size.</source><translation>Ändern Sie die Größe mit der linken und rechten Pfeiltaste.</translation></message>
<message><source>Its “%1” must be text of up to %2 letters.</source><translation>Ihr „%1“ muss Text von bis zu %2 Zeichen sein.</translation></message>
<message><source>Press the right arrow key to follow other prototypes.</source><translation>Mit der rechten Pfeiltaste folgen Sie anderen Prototypen.</translation></message>
<message><source>Now teach it classes of your own. They take the place of the example.</source><translation>Bringen Sie ihm nun eigene Klassen bei. Sie treten an die Stelle des Beispiels.</translation></message>
<message><source>One layer</source><translation>Eine Schicht</translation></message>
<message><source>Set S2 units to 2 as well. The rate rises by about two thirds.</source><translation>Stellen Sie auch die S2-Einheiten auf 2. Die Rate steigt um etwa zwei Drittel.</translation></message>
<message><source>up to the 99th percentile</source><translation>bis zum 99. Perzentil</translation></message>
<message><source>What does the model say of a picture that belongs to no class?</source><translation>Was sagt das Modell zu einem Bild, das zu keiner Klasse gehört?</translation></message>
<message><source>What pooling gains, and what it does not.</source><translation>Was das Zusammenfassen bringt und was nicht.</translation></message>
<message><source>Whose cost does not grow with the size?</source><translation>Wessen Aufwand wächst nicht mit der Größe?</translation></message>
<message><source>HMAX is a model of how the visual cortex recognises objects. The diagram shows its layers at work.</source><translation>HMAX ist ein Modell dafür, wie die Sehrinde Objekte erkennt. Das Schaubild zeigt seine Schichten bei der Arbeit.</translation></message>
<message><source>Write a lesson of your own</source><translation>Eine eigene Lektion schreiben</translation></message>
<message><source>Size the pipeline of an FPGA</source><translation>Die Pipeline eines FPGA auslegen</translation></message>
<message><source>Teach classes, and see them recognised</source><translation>Klassen beibringen und erkennen lassen</translation></message>
<message><source>So that the response stays the same when the light gets brighter or dimmer.</source><translation>Damit die Antwort gleich bleibt, wenn das Licht heller oder dunkler wird.</translation></message>
<message><source>The classes that the model tells apart. Accuracy is measured on pictures that it was not trained on. A row of the confusion matrix shows what the test images of one class were taken for.</source><translation>Die Klassen, die das Modell unterscheidet. Die Genauigkeit wird an Bildern gemessen, mit denen es nicht trainiert wurde. Eine Zeile der Konfusionsmatrix zeigt, wofür die Testbilder einer Klasse gehalten wurden.</translation></message>
<message><source>V1, simple cells</source><translation>V1, einfache Zellen</translation></message>
<message><source>among the example's classes</source><translation>unter den Klassen des Beispiels</translation></message>
<message><source>&amp;Model: %1, edited</source><translation>&amp;Modell: %1, geändert</translation></message>
<message><source>Question:</source><translation>Frage:</translation></message>
<message><source>More</source><translation>Mehr</translation></message>
<message><source>Keep All</source><translation>Alles behalten</translation></message>
<message><source>food</source><translation>Essen</translation></message>
<message><source>Go On Where You Left Off</source><translation>Dort weitermachen</translation></message>
<message><source>This bar is vertical, so the map for 0° lights up. Each map shows one filter's response at every pixel.</source><translation>Dieser Balken steht senkrecht, also leuchtet die Karte für 0° auf. Jede Karte zeigt die Antwort eines Filters an jedem Pixel.</translation></message>
<message><source>Set the levels to 2. One bit then says only: nearer or farther than usual.</source><translation>Stellen Sie die Stufen auf 2. Ein Bit sagt dann nur: näher oder ferner als üblich.</translation></message>
<message><source>Up</source><translation>Auf</translation></message>
<message><source>To which change is the model least tolerant?</source><translation>Gegen welche Änderung ist das Modell am empfindlichsten?</translation></message>
<message><source>Inferno</source><translation>Inferno</translation></message>
<message><source>Lessons</source><translation>Lektionen</translation></message>
<message><source>&amp;Undo</source><translation>&amp;Rückgängig</translation></message>
<message><source>&amp;Fill the Window With This Panel</source><translation>&amp;Fenster mit diesem Bereich füllen</translation></message>
<message><source>hue: angle</source><translation>Farbton: Winkel</translation></message>
<message><source>Show This Alone</source><translation>Nur dies zeigen</translation></message>
<message><source>ending the example</source><translation>Beenden des Beispiels</translation></message>
<message><source>The boxed cell</source><translation>Die eingerahmte Zelle</translation></message>
<message><source>Your lesson has changed. Save it?</source><translation>Ihre Lektion wurde geändert. Speichern?</translation></message>
<message><source>Step %1</source><translation>Schritt %1</translation></message>
<message><source>Caption with the settings</source><translation>Bildunterschrift mit Einstellungen</translation></message>
<message><source>&amp;Source</source><translation>&amp;Quelle</translation></message>
<message><source>Ctrl+Left</source><translation>Ctrl+Left</translation></message>
<message><source>Drag Angle. The response moves from one angle's map to the next.</source><translation>Ziehen Sie „Winkel“. Die Antwort wandert von der Karte eines Winkels zur nächsten.</translation></message>
<message><source>Shift the whole image, and S1 is soon unlike what it was. C1 changes less, and C2 least.</source><translation>Verschiebt man das ganze Bild, gleicht S1 bald nicht mehr dem, was es war. C1 ändert sich weniger und C2 am wenigsten.</translation></message>
<message><source>%1, own dictionary</source><translation>%1, eigenes Lexikon</translation></message>
<message><source>Down</source><translation>Ab</translation></message>
<message><source>&amp;Inspect the Clicked Cell</source><translation>Angeklickte Zelle &amp;untersuchen</translation></message>
<message><source>Answer:</source><translation>Antwort:</translation></message>
<message><source>&amp;Write a Lesson</source><translation>Eine Lektion &amp;schreiben</translation></message>
<message><source>Keep only a part of the source</source><translation>Nur einen Teil der Quelle behalten</translation></message>
<message><source>Example classes</source><translation>Beispielklassen</translation></message>
<message><source>A has the exact filters and B those of rank 1. At 45° their S1 maps differ plainly, and yet C2's agreement stays far above that of unrelated pictures.</source><translation>A hat die exakten Filter und B die vom Rang 1. Bei 45° unterscheiden sich ihre S1-Karten deutlich, und doch bleibt die Übereinstimmung von C2 weit über der fremder Bilder.</translation></message>
<message><source>Speed</source><translation>Tempo</translation></message>
<message><source>size and wavelength</source><translation>Größe und Wellenlänge</translation></message>
<message><source>Take a lesson, or write one</source><translation>Eine Lektion durchgehen oder schreiben</translation></message>
<message><source>Lesson</source><translation>Lektion</translation></message>
<message><source>Open a Lesson</source><translation>Lektion öffnen</translation></message>
<message><source>click a place</source><translation>einen Ort anklicken</translation></message>
<message><source>Ctrl+F</source><translation>Ctrl+F</translation></message>
<message><source>rooms</source><translation>Räume</translation></message>
<message><source>A lesson has up to %1 steps.</source><translation>Eine Lektion hat bis zu %1 Schritte.</translation></message>
<message><source>Explore</source><translation>Erkunden</translation></message>
<message><source>Around 1960, Hubel and Wiesel found cells in the cat's first visual area, V1, that fire for a bar at one angle and one place. They called them simple cells. Layer S1 stands for them.</source><translation>Um 1960 fanden Hubel und Wiesel im ersten Sehareal der Katze, V1, Zellen, die bei einem Balken in einem Winkel und an einem Ort feuern. Sie nannten sie einfache Zellen. Die Schicht S1 steht für sie.</translation></message>
<message><source>No verdict yet</source><translation>Noch kein Urteil</translation></message>
<message><source>From features to a verdict, and how to tell whether it is right.</source><translation>Von Merkmalen zum Urteil, und wie man prüft, ob es stimmt.</translation></message>
<message><source>Rounding values to two or three bits.</source><translation>Werte auf zwei oder drei Bit runden.</translation></message>
<message><source>A question (optional)</source><translation>Eine Frage (freiwillig)</translation></message>
<message><source>Escape</source><translation>Escape</translation></message>
<message><source>What does the model lack that the cortex has?</source><translation>Was fehlt dem Modell, das die Hirnrinde hat?</translation></message>
<message><source>The lesson's title</source><translation>Titel der Lektion</translation></message>
<message><source>Click a few prototypes, and see where each one fits this picture.</source><translation>Klicken Sie auf ein paar Prototypen und sehen Sie, wo jeder in dieses Bild passt.</translation></message>
<message><source>things</source><translation>Dinge</translation></message>
<message><source>Watch the block diagram light up as the cursor moves.</source><translation>Sehen Sie zu, wie das Blockschaltbild aufleuchtet, während der Zeiger wandert.</translation></message>
<message><source>Their complex cells also prefer one angle, but fire wherever the bar lies in a wider region. They proposed that such a cell pools many simple cells, as C1 does.</source><translation>Ihre komplexen Zellen bevorzugen ebenfalls einen Winkel, feuern aber, wo immer der Balken in einem größeren Gebiet liegt. Sie vermuteten, dass eine solche Zelle viele einfache zusammenfasst, wie C1 es tut.</translation></message>
<message><source>Inferior temporal (IT)</source><translation>Inferotemporal (IT)</translation></message>
<message><source>Gain</source><translation>Verstärkung</translation></message>
<message><source>The picture</source><translation>Das Bild</translation></message>
<message><source>Write One</source><translation>Schreiben</translation></message>
<message><source>The cells that were found in the brain, and the layers that stand for them.</source><translation>Die Zellen, die man im Gehirn fand, und die Schichten, die für sie stehen.</translation></message>
<message><source>From %1</source><translation>Aus %1</translation></message>
<message><source>Its file %1 is missing or damaged.</source><translation>Ihre Datei %1 fehlt oder ist beschädigt.</translation></message>
<message><source>Crop…</source><translation>Zuschneiden…</translation></message>
<message><source>click one</source><translation>einen anklicken</translation></message>
<message><source>HMAX is a model of how the visual cortex recognises objects. Its layers take turns: S layers look for patterns, and C layers forgive where those are. Click a layer above to open it.</source><translation>HMAX ist ein Modell dafür, wie die Sehrinde Objekte erkennt. Seine Schichten wechseln sich ab: S-Schichten suchen Muster, und C-Schichten sehen darüber hinweg, wo diese liegen. Klicken Sie oben auf eine Schicht, um sie zu öffnen.</translation></message>
<message><source>cropping</source><translation>Zuschneiden</translation></message>
<message><source>Viridis</source><translation>Viridis</translation></message>
<message><source>Something to try (optional)</source><translation>Etwas zum Ausprobieren (freiwillig)</translation></message>
<message><source>Remove step %1 and its words?</source><translation>Schritt %1 samt Text entfernen?</translation></message>
<message><source>Colour map</source><translation>Farbskala</translation></message>
<message><source>V2 and V4</source><translation>V2 und V4</translation></message>
<message><source>layers %1</source><translation>Schichten %1</translation></message>
<message><source>Open…</source><translation>Öffnen…</translation></message>
<message><source>Drag Angle to 45° and then to 90°, and watch the response move from map to map.</source><translation>Ziehen Sie „Winkel“ auf 45° und dann auf 90°, und sehen Sie die Antwort von Karte zu Karte wandern.</translation></message>
<message><source>More or less gamma</source><translation>Mehr oder weniger Gamma</translation></message>
<message><source>Among much else, feedback, attention and eye movements. HMAX describes only the first sweep of activity.</source><translation>Unter anderem Rückkopplung, Aufmerksamkeit und Augenbewegungen. HMAX beschreibt nur die erste Welle der Aktivität.</translation></message>
<message><source>&amp;Next Layer</source><translation>&amp;Nächste Schicht</translation></message>
<message><source>With 1,000 numbers and so few photographs, a classifier can learn them all by heart. That says nothing about new ones.</source><translation>Mit 1000 Zahlen und so wenigen Fotos kann ein Klassifikator sie alle auswendig lernen. Das sagt nichts über neue aus.</translation></message>
<message><source>See which pictures a layer finds alike, and compare that with brain data</source><translation>Sehen, welche Bilder eine Schicht ähnlich findet, und das mit Hirndaten vergleichen</translation></message>
<message><source>Press Play. Then click another prototype.</source><translation>Drücken Sie „Abspielen“. Klicken Sie dann auf einen anderen Prototyp.</translation></message>
<message><source>Crop</source><translation>Zuschneiden</translation></message>
<message><source>The box filter's. It reads the corners of its bars from a table of sums.</source><translation>Der des Boxfilters. Er liest die Ecken seiner Balken aus einer Summentabelle.</translation></message>
<message><source>It is not a lesson of 1 to %1 steps.</source><translation>Es ist keine Lektion mit 1 bis %1 Schritten.</translation></message>
<message><source>Show one map or plot alone, or go back</source><translation>Eine Karte oder ein Diagramm allein zeigen, oder zurück</translation></message>
<message><source>Save the Lesson</source><translation>Lektion speichern</translation></message>
<message><source>Record This &amp;Panel…</source><translation>Diesen &amp;Bereich aufnehmen…</translation></message>
<message><source>Posterior IT</source><translation>Hinterer IT</translation></message>
<message><source>In the inferior temporal cortex, IT, cells respond to complex shapes over much of the visual field. C2 is like that: when the picture shifts, it changes least of all the layers.</source><translation>Im inferotemporalen Kortex, IT, antworten Zellen in einem großen Teil des Gesichtsfelds auf komplexe Formen. So ist auch C2: Verschiebt sich das Bild, ändert es sich von allen Schichten am wenigsten.</translation></message>
<message><source>Crop bottom, %</source><translation>Unten ab, %</translation></message>
<message><source>Stored picture</source><translation>Gespeichertes Bild</translation></message>
<message><source>There are other ways to save multiplications. The separable filter is a row times a column, and the box filter has only three flat bars.</source><translation>Es gibt andere Wege, Multiplikationen zu sparen. Der separierbare Filter ist eine Zeile mal eine Spalte, und der Boxfilter hat nur drei flache Balken.</translation></message>
<message><source>Answers</source><translation>Antworten</translation></message>
<message><source>Follow a picture through the layers</source><translation>Einem Bild durch die Schichten folgen</translation></message>
<message><source>&amp;Open an Image, Video, Lesson or Workspace…</source><translation>Bild, Video, Lektion oder Arbeitsbereich ö&amp;ffnen…</translation></message>
<message><source>G, Shift+G</source><translation>G, Umschalt+G</translation></message>
<message><source>&amp;Sidebar</source><translation>&amp;Seitenleiste</translation></message>
<message><source>Drag a box around the part to keep</source><translation>Ziehen Sie einen Rahmen um den Teil, der bleiben soll</translation></message>
<message><source>Close the editor</source><translation>Den Editor schließen</translation></message>
<message><source>Speed × %1</source><translation>Tempo × %1</translation></message>
<message><source>Give the Step This View</source><translation>Dem Schritt diese Ansicht geben</translation></message>
<message><source>Drag Shift right by a pixel or two. Another simple cell wins, and the value hardly changes.</source><translation>Ziehen Sie „Nach rechts“ um ein oder zwei Pixel. Eine andere einfache Zelle gewinnt, und der Wert ändert sich kaum.</translation></message>
<message><source>&amp;Colours</source><translation>Fa&amp;rben</translation></message>
<message><source>Frame what is selected</source><translation>Auswahl einrahmen</translation></message>
<message><source>Why divide by the norm?</source><translation>Warum durch die Norm teilen?</translation></message>
<message><source>On</source><translation>An</translation></message>
<message><source>Edit This Lesson</source><translation>Diese Lektion bearbeiten</translation></message>
<message><source>size above, wavelength below</source><translation>Größe oben, Wellenlänge unten</translation></message>
<message><source>Fewer multiplications for nearly the same result.</source><translation>Weniger Multiplikationen für fast dasselbe Ergebnis.</translation></message>
<message><source>Retina</source><translation>Netzhaut</translation></message>
<message><source>More or less gain</source><translation>Mehr oder weniger Verstärkung</translation></message>
<message><source>Further on, in V2 and V4, cells prefer combinations of edges, such as corners and curves. S2 stands for them, with prototypes that were cut from photographs.</source><translation>Weiter oben, in V2 und V4, bevorzugen Zellen Kombinationen von Kanten, etwa Ecken und Kurven. S2 steht für sie, mit Prototypen, die aus Fotos geschnitten wurden.</translation></message>
<message><source>To rotation. No layer pools over angles.</source><translation>Gegen Drehung. Keine Schicht fasst über Winkel zusammen.</translation></message>
<message><source>Print a Handout</source><translation>Handout drucken</translation></message>
<message><source>S&amp;timulus</source><translation>Rei&amp;z</translation></message>
<message><source>Each angle</source><translation>Jeder Winkel</translation></message>
<message><source>Choose Size, then Rotation, in the list above the plot.</source><translation>Wählen Sie in der Liste über dem Diagramm „Größe“ und dann „Drehung“.</translation></message>
<message><source>Parts, roughly where</source><translation>Teile, ungefähr wo</translation></message>
<message><source>&amp;Model: %1</source><translation>&amp;Modell: %1</translation></message>
<message><source>Each class gets a score, which is a weighted sum of those numbers. The greatest score wins. The boxes show the parts that spoke most for the winner.</source><translation>Jede Klasse erhält eine Punktzahl, eine gewichtete Summe dieser Zahlen. Die höchste gewinnt. Die Rahmen zeigen die Teile, die am meisten für den Sieger sprachen.</translation></message>
<message><source>See what a change of settings does</source><translation>Sehen, was eine Änderung der Einstellungen bewirkt</translation></message>
<message><source>wavelength %1 pixels</source><translation>Wellenlänge %1 Pixel</translation></message>
<message><source>Map and brain fit</source><translation>Karte und Hirnvergleich</translation></message>
<message><source>Choose A and B</source><translation>A und B wählen</translation></message>
<message><source>Why would a brain throw away the exact place?</source><translation>Warum sollte ein Gehirn den genauen Ort verwerfen?</translation></message>
<message><source>Loop</source><translation>Schleife</translation></message>
<message><source>where chance is %1%, measured on %2 splits with up to %3 training images a class</source><translation>bei %1% durch Raten, gemessen an %2 Aufteilungen mit bis zu %3 Trainingsbildern je Klasse</translation></message>
<message><source>Crop top, %</source><translation>Oben ab, %</translation></message>
<message><source>Crop right, %</source><translation>Rechts ab, %</translation></message>
<message><source>What this step shows</source><translation>Was dieser Schritt zeigt</translation></message>
<message><source>Prototypes that speak for it</source><translation>Prototypen, die dafür sprechen</translation></message>
<message><source>Click on an edge in the picture, and then on an even area. Then press Play.</source><translation>Klicken Sie im Bild auf eine Kante und dann auf eine gleichmäßige Fläche. Drücken Sie dann „Abspielen“.</translation></message>
<message><source>So much of this side of the source is cut off before it is scaled.</source><translation>So viel wird an dieser Seite der Quelle abgeschnitten, bevor sie skaliert wird.</translation></message>
<message><source>Escape ends the presentation, F9 brings the sidebar back, and Page Down and Page Up step through a lesson.</source><translation>Escape beendet die Präsentation, F9 holt die Seitenleiste zurück, und Bild ab und Bild auf blättern in einer Lektion.</translation></message>
<message><source>Each cell pools its neighbours in the layer below, over nearby places and a band of two sizes. The map is coarser, and changes little when the picture shifts.</source><translation>Jede Zelle fasst ihre Nachbarn in der Schicht darunter zusammen, über nahe Orte und ein Band aus zwei Größen. Die Karte ist gröber und ändert sich wenig, wenn sich das Bild verschiebt.</translation></message>
<message><source>S2 looks for parts: small arrangements of edges, called prototypes, that were cut from other photographs. The boxed, brightest place is most like the selected one.</source><translation>S2 sucht Teile: kleine Anordnungen von Kanten, Prototypen genannt, die aus anderen Fotos geschnitten wurden. Der umrahmte, hellste Ort gleicht dem gewählten am meisten.</translation></message>
<message><source>%1: high is a good match</source><translation>%1: hoch heißt passend</translation></message>
<message><source>filter size %1</source><translation>Filtergröße %1</translation></message>
<message><source>prototypes of sides %1</source><translation>Prototypen der Seiten %1</translation></message>
<message><source>&amp;Save the Lesson</source><translation>Lektion &amp;speichern</translation></message>
<message><source>%1: low is a good match</source><translation>%1: niedrig heißt passend</translation></message>
<message><source>C2 keeps one number for each prototype: the distance of its best match, anywhere in the picture. These 1,000 numbers describe what is there, but not where.</source><translation>C2 behält eine Zahl je Prototyp: den Abstand seines besten Treffers, irgendwo im Bild. Diese 1.000 Zahlen beschreiben, was da ist, aber nicht, wo.</translation></message>
<message><source>Each cell weighs a small window of the picture by a striped filter, and so responds to edges at one angle. There is a cell for every place, size and angle; 0° is upright.</source><translation>Jede Zelle gewichtet ein kleines Fenster des Bildes mit einem gestreiften Filter und antwortet so auf Kanten in einem Winkel. Es gibt eine Zelle je Ort, Größe und Winkel; 0° ist senkrecht.</translation></message>
<message><source>cut from</source><translation>Herkunft</translation></message>
<message><source>S2 slides a prototype over C1 and measures the distance at every place. A bright place matches well, and the box marks the least distance.</source><translation>S2 schiebt einen Prototyp über C1 und misst an jedem Ort den Abstand. Ein heller Ort passt gut, und der Rahmen zeigt den kleinsten Abstand.</translation></message>
<message><source>A prototype is a patch of the layer below, remembered from another picture. Each cell measures how far one place is from one prototype. The brightest places match best.</source><translation>Ein Prototyp ist ein Ausschnitt der Schicht darunter, aus einem anderen Bild behalten. Jede Zelle misst, wie weit ein Ort von einem Prototyp abweicht. Die hellsten Orte passen am besten.</translation></message>
<message><source>weak: every score is below 0</source><translation>schwach: alle Werte unter 0</translation></message>
<message><source>No camera was found. Plug one in, then reconnect.</source><translation>Es wurde keine Kamera gefunden. Schließen Sie eine an und verbinden Sie dann neu.</translation></message>
<message><source>The camera cannot be opened. Is it plugged in, and not in use by another program?</source><translation>Die Kamera lässt sich nicht öffnen. Ist sie angeschlossen und nicht von einem anderen Programm belegt?</translation></message>
<message><source>It is not a shard that this version of hmax features --shard wrote.</source><translation>Es ist kein Teilstück, das diese Version von hmax features --shard geschrieben hat.</translation></message>
<message><source>The capture pipeline cannot be started.</source><translation>Die Aufnahme-Pipeline lässt sich nicht starten.</translation></message>
<message><source>the bundled photographs</source><translation>die mitgelieferten Fotos</translation></message>
<message><source>%1 found</source><translation>%1 gefunden</translation></message>
<message><source>%1 objects</source><translation>%1 Objekte</translation></message>
<message><source>A detector needs a class named “background”. This model has: %1.</source><translation>Ein Detektor braucht eine Klasse namens „background“. Dieses Modell hat: %1.</translation></message>
<message><source>A target must be at least %1 pixels a side, and can be marked in up to %2 pictures.</source><translation>Ein Ziel muss mindestens %1 Pixel Seitenlänge haben und kann in bis zu %2 Bildern markiert werden.</translation></message>
<message><source>A window slides over a scene.</source><translation>Ein Fenster gleitet über eine Szene.</translation></message>
<message><source>A window slides over the picture at several sizes. S2 is computed once, and each window pools its own part of it and gets a score. The best window suppresses its neighbours. To teach a target, drag a box around each one in a few pictures; the rest is background.</source><translation>Ein Fenster gleitet in mehreren Größen über das Bild. S2 wird einmal berechnet; jedes Fenster poolt seinen Teil davon und erhält einen Wert. Das beste Fenster unterdrückt seine Nachbarn. Um ein Ziel anzulernen, ziehen Sie in einigen Bildern einen Rahmen um jedes Exemplar; der Rest ist Hintergrund.</translation></message>
<message><source>A window whose greys deviate by less than this is not amplified further.</source><translation>Ein Fenster, dessen Grauwerte weniger streuen, wird nicht weiter verstärkt.</translation></message>
<message><source>All of the class “%1” is in the group “%2”, so nothing would be left to learn it from.</source><translation>Die ganze Klasse „%1“ liegt in der Gruppe „%2“, sodass nichts bliebe, um sie zu lernen.</translation></message>
<message><source>Another frame rate</source><translation>Andere Bildrate</translation></message>
<message><source>At 0°, bars are vertical and motion is rightward.</source><translation>Bei 0° stehen Balken senkrecht, und die Bewegung geht nach rechts.</translation></message>
<message><source>Choose Speed above, to see its tuning to speed.</source><translation>Wählen Sie oben „Geschwindigkeit“, um ihre Abstimmung darauf zu sehen.</translation></message>
<message><source>Click a box to see the prototypes that speak for it.</source><translation>Klicken Sie auf einen Rahmen, um die Prototypen zu sehen, die dafür sprechen.</translation></message>
<message><source>Click another filter, and watch the slant of its slices.</source><translation>Klicken Sie auf einen anderen Filter und achten Sie auf die Neigung seiner Schnitte.</translation></message>
<message><source>Coherence, %</source><translation>Kohärenz, %</translation></message>
<message><source>Cut above</source><translation>Schneiden ab</translation></message>
<message><source>Detect</source><translation>Finden</translation></message>
<message><source>Detector</source><translation>Detektor</translation></message>
<message><source>Direction</source><translation>Richtung</translation></message>
<message><source>Directions</source><translation>Richtungen</translation></message>
<message><source>Drag the threshold down, and then up.</source><translation>Ziehen Sie die Schwelle nach unten und dann nach oben.</translation></message>
<message><source>Each cell pools its neighbours in the layer below that prefer the same motion. The map is coarser, and no longer depends on where exactly the stripes lie.</source><translation>Jede Zelle poolt ihre Nachbarn in der Schicht darunter, die dieselbe Bewegung bevorzugen. Die Karte ist gröber und hängt nicht mehr von der genauen Lage der Streifen ab.</translation></message>
<message><source>Each cell weighs a small window of nine frames by stripes that drift, and so responds to motion in one direction and at one speed. Speeds are in pixels a frame.</source><translation>Jede Zelle gewichtet ein kleines Fenster aus neun Bildern mit wandernden Streifen und antwortet so auf Bewegung einer Richtung und Geschwindigkeit. Geschwindigkeiten sind in Pixeln je Bild angegeben.</translation></message>
<message><source>Each direction and speed</source><translation>Richtung und Tempo</translation></message>
<message><source>Each response s becomes s² ÷ (this + Σ s²), over all directions and speeds. 0 is off.</source><translation>Jede Antwort s wird zu s² ÷ (dies + Σ s²), über alle Richtungen und Geschwindigkeiten. 0 ist aus.</translation></message>
<message><source>Evenly spaced over 360°. 0° is rightward and 90° upward.</source><translation>Gleichmäßig über 360° verteilt. 0° ist nach rechts und 90° nach oben.</translation></message>
<message><source>Every window gets a score. Red is above 0, where the classifier says coin. Each peak is a coin's centre, and the best window there suppresses its neighbours.</source><translation>Jedes Fenster erhält einen Wert. Rot liegt über 0, wo der Klassifikator „Münze“ sagt. Jeder Gipfel ist die Mitte einer Münze, und das beste Fenster dort unterdrückt seine Nachbarn.</translation></message>
<message><source>Fewer objects are missed, but more false ones are reported. A curve of precision against recall shows this trade.</source><translation>Weniger Objekte werden übersehen, aber mehr falsche gemeldet. Eine Kurve der Präzision gegen die Trefferquote zeigt diesen Tausch.</translation></message>
<message><source>Filters in space and time.</source><translation>Filter in Raum und Zeit.</translation></message>
<message><source>Find objects in a scene</source><translation>Objekte in einer Szene finden</translation></message>
<message><source>Finding objects</source><translation>Objekte finden</translation></message>
<message><source>Forget the Boxes</source><translation>Rahmen vergessen</translation></message>
<message><source>Form</source><translation>Form</translation></message>
<message><source>Frame by frame</source><translation>Bild für Bild</translation></message>
<message><source>Gabor</source><translation>Gabor</translation></message>
<message><source>Half of these dots move up, and the others at random. Each cell sees only a dot or two, but over the whole picture the upward map is the strongest.</source><translation>Die Hälfte dieser Punkte bewegt sich nach oben, die anderen zufällig. Jede Zelle sieht nur ein, zwei Punkte, doch über das ganze Bild ist die Karte für „aufwärts“ am stärksten.</translation></message>
<message><source>Half saturation</source><translation>Halbsättigung</translation></message>
<message><source>Here the grating is turned through every direction. A complex cell that prefers upward motion answers most at 90°, and hardly at all to the same stripes moving down.</source><translation>Hier wird das Gitter durch alle Richtungen gedreht. Eine komplexe Zelle, die Aufwärtsbewegung bevorzugt, antwortet bei 90° am stärksten und kaum auf dieselben Streifen, wenn sie abwärts wandern.</translation></message>
<message><source>In pixels of the scaled picture a frame.</source><translation>In Pixeln des skalierten Bildes je Einzelbild.</translation></message>
<message><source>It has %1 frames a second, and the model was trained on %2. Motion looks %3 times as fast.</source><translation>Es hat %1 Bilder je Sekunde, das Modell wurde mit %2 trainiert. Bewegung wirkt %3-mal so schnell.</translation></message>
<message><source>It has no line for %1. A scene without objects needs one too.</source><translation>Es hat keine Zeile für %1. Auch eine Szene ohne Objekte braucht eine.</translation></message>
<message><source>It has only %1 frames, and this network looks at %2 at once.</source><translation>Es hat nur %1 Einzelbilder, und dieses Netz betrachtet %2 auf einmal.</translation></message>
<message><source>It is a still picture, and this network looks at motion. Give it a video, a stack or a camera, of %1 frames or more.</source><translation>Es ist ein Standbild, und dieses Netz betrachtet Bewegung. Geben Sie ihm ein Video, einen Stapel oder eine Kamera mit mindestens %1 Einzelbildern.</translation></message>
<message><source>Its frames differ in size, so they make no film.</source><translation>Seine Einzelbilder sind verschieden groß und ergeben daher keinen Film.</translation></message>
<message><source>Its line “%1” fits both %2 and %3.</source><translation>Seine Zeile „%1“ passt sowohl zu %2 als auch zu %3.</translation></message>
<message><source>Its positive part is %1.</source><translation>Ihr positiver Teil ist %1.</translation></message>
<message><source>Its window is too small. The brain pools many such cells in area MT.</source><translation>Ihr Fenster ist zu klein. Das Gehirn fasst viele solcher Zellen im Areal MT zusammen.</translation></message>
<message><source>Jhuang's model of actions: filters over 9 frames of a video</source><translation>Jhuangs Modell für Handlungen: Filter über 9 Bilder eines Videos</translation></message>
<message><source>Larger sizes too</source><translation>Auch größere</translation></message>
<message><source>Layer %1 filters motion. It must read the input, with input.pyramid and input.padding off.</source><translation>Schicht %1 filtert Bewegung. Sie muss die Eingabe lesen, und input.pyramid und input.padding müssen aus sein.</translation></message>
<message><source>Layer %1 would have %2 directions at %3 speeds; the limit is %4 in all.</source><translation>Schicht %1 hätte %2 Richtungen bei %3 Geschwindigkeiten; die Grenze ist insgesamt %4.</translation></message>
<message><source>Line %1 is not of the form “12: (top,left) (top,left,width)”.</source><translation>Zeile %1 hat nicht die Form „12: (oben,links) (oben,links,Breite)“.</translation></message>
<message><source>Line %1 names %2 a second time.</source><translation>Zeile %1 nennt %2 ein zweites Mal.</translation></message>
<message><source>Lower the coherence. To teach a gesture, start the camera and choose the task Recognise.</source><translation>Senken Sie die Kohärenz. Um eine Geste anzulernen, starten Sie die Kamera und wählen Sie die Aufgabe „Erkennen“.</translation></message>
<message><source>MST</source><translation>MST</translation></message>
<message><source>MT</source><translation>MT</translation></message>
<message><source>Motion</source><translation>Bewegung</translation></message>
<message><source>Motion, roughly where</source><translation>Bewegung, ungefähr wo</translation></message>
<message><source>Moving Gabor patches (Jhuang, 2011), or third derivatives of a Gaussian (the paper of 2007).</source><translation>Wandernde Gabor-Flecken (Jhuang, 2011) oder dritte Ableitungen einer Gauß-Funktion (der Artikel von 2007).</translation></message>
<message><source>Mutch and Lowe's model, set up to find objects in scenes</source><translation>Mutchs und Lowes Modell, eingerichtet zum Finden von Objekten in Szenen</translation></message>
<message><source>No target has been marked.</source><translation>Es wurde kein Ziel markiert.</translation></message>
<message><source>No window reaches the threshold.</source><translation>Kein Fenster erreicht die Schwelle.</translation></message>
<message><source>Other sizes</source><translation>Andere Größen</translation></message>
<message><source>Over %1 frames, Σ g x = %2</source><translation>Über %1 Bilder ist Σ g x = %2</translation></message>
<message><source>Pixels a frame, along the angle.</source><translation>Pixel je Bild, entlang des Winkels.</translation></message>
<message><source>Plaid</source><translation>Karomuster</translation></message>
<message><source>Precision and recall</source><translation>Präzision und Trefferquote</translation></message>
<message><source>Random dots</source><translation>Zufallspunkte</translation></message>
<message><source>Scores</source><translation>Werte</translation></message>
<message><source>Scores for %1</source><translation>Werte für %1</translation></message>
<message><source>Seeing motion</source><translation>Bewegung sehen</translation></message>
<message><source>Similar sizes</source><translation>Ähnliche Größen</translation></message>
<message><source>Slices</source><translation>Schnitte</translation></message>
<message><source>So many of the dots move along the angle, and the rest at random.</source><translation>So viele der Punkte bewegen sich entlang des Winkels, der Rest zufällig.</translation></message>
<message><source>Speeds</source><translation>Geschwindigkeiten</translation></message>
<message><source>The least score of a detection.</source><translation>Der kleinste Wert eines Fundes.</translation></message>
<message><source>The model does not say how large its training images were. Train it again.</source><translation>Das Modell gibt die Größe seiner Trainingsbilder nicht an. Trainieren Sie es erneut.</translation></message>
<message><source>The picture is smaller than the window.</source><translation>Das Bild ist kleiner als das Fenster.</translation></message>
<message><source>The scales cannot be “%1”. They are MIN:MAX, such as 0.8:3, between %2 and %3.</source><translation>Die Skalen können nicht „%1“ sein. Sie lauten MIN:MAX, etwa 0.8:3, zwischen %2 und %3.</translation></message>
<message><source>The sizes to seek, as multiples of the training size.</source><translation>Die gesuchten Größen, als Vielfache der Trainingsgröße.</translation></message>
<message><source>The taught size</source><translation>Die gelernte Größe</translation></message>
<message><source>Third derivative</source><translation>Dritte Ableitung</translation></message>
<message><source>This example has learnt coins from the upper two rows of the photograph of coins.</source><translation>Dieses Beispiel hat Münzen aus den oberen zwei Reihen des Münzfotos gelernt.</translation></message>
<message><source>This grating drifts to the right by one pixel a frame, and the map for that direction and speed lights up. In the large picture, hue stands for direction.</source><translation>Dieses Gitter wandert um ein Pixel je Bild nach rechts, und die Karte für diese Richtung und Geschwindigkeit leuchtet auf. Im großen Bild steht der Farbton für die Richtung.</translation></message>
<message><source>Threshold %1</source><translation>Schwelle %1</translation></message>
<message><source>To find objects, a window slides over the scene, and the classifier judges every place. This one has learnt coins from the upper two rows. It also finds those of the lower rows, which it has never seen.</source><translation>Um Objekte zu finden, gleitet ein Fenster über die Szene, und der Klassifikator beurteilt jeden Ort. Dieser hat Münzen aus den oberen zwei Reihen gelernt. Er findet auch die der unteren Reihen, die er nie gesehen hat.</translation></message>
<message><source>To see motion, a filter must look at several frames. Each of these eight is a film of nine frames, whose stripes drift in one direction at one speed. In a slice through time, motion is a slant.</source><translation>Um Bewegung zu sehen, muss ein Filter mehrere Bilder betrachten. Jeder dieser acht ist ein Film aus neun Bildern, dessen Streifen in einer Richtung mit einer Geschwindigkeit wandern. In einem Schnitt durch die Zeit ist Bewegung eine Neigung.</translation></message>
<message><source>To seek windows of %1 × %2 pixels in it, it would be enlarged to %3 megapixels; the limit is %4. Seek larger ones, or shrink the picture.</source><translation>Um darin Fenster von %1 × %2 Pixeln zu suchen, würde es auf %3 Megapixel vergrößert; die Grenze ist %4. Suchen Sie größere oder verkleinern Sie das Bild.</translation></message>
<message><source>Turn the angle to 90°, and then to 180°.</source><translation>Drehen Sie den Winkel auf 90° und dann auf 180°.</translation></message>
<message><source>What does a lower threshold cost?</source><translation>Was kostet eine niedrigere Schwelle?</translation></message>
<message><source>Why can no single cell here tell the common direction?</source><translation>Warum kann hier keine einzelne Zelle die gemeinsame Richtung erkennen?</translation></message>
<message><source>by direction and speed</source><translation>nach Richtung und Tempo</translation></message>
<message><source>click a box, or drag one around each target to teach it</source><translation>Rahmen anklicken, oder zum Anlernen einen um jedes Ziel ziehen</translation></message>
<message><source>coin</source><translation>Münze</translation></message>
<message><source>direction, °</source><translation>Richtung, °</translation></message>
<message><source>equal at %1%</source><translation>gleich bei %1 %</translation></message>
<message><source>hue: direction</source><translation>Farbton: Richtung</translation></message>
<message><source>middle column</source><translation>Mittelspalte</translation></message>
<message><source>middle row</source><translation>Mittelzeile</translation></message>
<message><source>of windows of %1</source><translation>von Fenstern der Größe %1</translation></message>
<message><source>precision</source><translation>Präzision</translation></message>
<message><source>range per filter</source><translation>Bereich je Filter</translation></message>
<message><source>recall</source><translation>Trefferquote</translation></message>
<message><source>s = |Σ g x| ÷ %1 = %2</source><translation>s = |Σ g x| ÷ %1 = %2</translation></message>
<message><source>score %1</source><translation>Wert %1</translation></message>
<message><source>side %1, speed %2</source><translation>Seite %1, Tempo %2</translation></message>
<message><source>simple cells for motion</source><translation>einfache Zellen für Bewegung</translation></message>
<message><source>speed, pixels a frame</source><translation>Tempo, Pixel je Bild</translation></message>
<message><source>s² ÷ (%1 + Σ s²) = %2</source><translation>s² ÷ (%1 + Σ s²) = %2</translation></message>
<message><source>target</source><translation>Ziel</translation></message>
<message><source>teaching a target</source><translation>Anlernen eines Ziels</translation></message>
<message><source>the marked pictures</source><translation>die markierten Bilder</translation></message>
<message><source>time runs down</source><translation>Zeit nach unten</translation></message>
<message><source>each map</source><translation>jede Karte</translation></message>
<message><source>No band that prototypes are cut from responds strongly enough. Lower %1.least_response.</source><translation>Kein Band, aus dem Prototypen geschnitten werden, antwortet stark genug. Senken Sie %1.least_response.</translation></message>
<message><source>Prototypes are cut only around cells that reach this share of the strongest response. 0 is off.</source><translation>Prototypen werden nur um Zellen geschnitten, die diesen Anteil der stärksten Antwort erreichen. 0 ist aus.</translation></message>
<message><source>Drag a box around the nose of the cat. Everything else in the picture counts as background.</source><translation>Ziehen Sie einen Rahmen um die Nase der Katze. Alles andere im Bild gilt als Hintergrund.</translation></message>
<message><source>The detector knows only coins and their cloth, so in another picture it finds little, and that by mistake: round things look like coins. Now teach it a target of your own.</source><translation>Der Detektor kennt nur Münzen und ihr Tuch; in einem anderen Bild findet er wenig, und das irrtümlich: Rundes sieht wie eine Münze aus. Lernen Sie ihm nun ein eigenes Ziel an.</translation></message>
<message><source>%1 candidates</source><translation>%1 Kandidaten</translation></message>
<message><source>%1 cannot be tuned. It must be one number that has an effect on the accuracy under the other settings.</source><translation>%1 lässt sich nicht optimieren. Es muss eine einzelne Zahl sein, die bei den übrigen Einstellungen auf die Genauigkeit wirkt.</translation></message>
<message><source>%1 is given more than one range.</source><translation>Für %1 ist mehr als ein Bereich angegeben.</translation></message>
<message><source>%1 others are nearer, so it is silent.</source><translation>%1 andere sind näher, daher schweigt er.</translation></message>
<message><source>%1.whitening and %1.whitened_components are two ways to whiten; only one can be on.</source><translation>%1.whitening und %1.whitened_components sind zwei Arten des Weißens; nur eine kann an sein.</translation></message>
<message><source>A detector needs a plain chain of four layers and a linear classifier, without colour, competition, or regions, levels or unit length in its global pool. Train it with preset detector.</source><translation>Ein Detektor braucht eine einfache Kette aus vier Schichten und einen linearen Klassifikator, ohne Farbe und Wettbewerb und ohne Regionen, Stufen oder Einheitslänge im globalen Pooling. Trainieren Sie ihn mit der Vorgabe detector.</translation></message>
<message><source>A prototype cannot be added to a dictionary with a learnt whitening.</source><translation>Einem Wörterbuch mit gelerntem Weißen lässt sich kein Prototyp hinzufügen.</translation></message>
<message><source>Across scales</source><translation>Über Skalen</translation></message>
<message><source>At each place only so many prototypes of a size respond, the nearest. 0 is off.</source><translation>An jedem Ort antworten nur so viele Prototypen einer Größe, die nächsten. 0 ist aus.</translation></message>
<message><source>Best: %1.</source><translation>Am besten: %1.</translation></message>
<message><source>CMA-ES tries settings a generation at a time, and moves toward those that scored best on the validation images. The winner is lucky on those, so it is judged on others.</source><translation>CMA-ES probiert Einstellungen generationsweise und bewegt sich zu denen, die auf den Validierungsbildern am besten waren. Der Sieger hatte dort Glück und wird daher an anderen gemessen.</translation></message>
<message><source>Choose a grey photograph, and watch the colour planes fall silent.</source><translation>Wählen Sie ein graues Foto und sehen Sie, wie die Farbebenen verstummen.</translation></message>
<message><source>Click other prototypes.</source><translation>Klicken Sie auf andere Prototypen.</translation></message>
<message><source>Colour gain</source><translation>Farbverstärkung</translation></message>
<message><source>Cutting</source><translation>Schneiden</translation></message>
<message><source>Cutting single windows, clustering many, or scrambling their values as a control.</source><translation>Einzelne Fenster schneiden, viele clustern oder zur Kontrolle ihre Werte mischen.</translation></message>
<message><source>Divide by ‖x‖</source><translation>Durch ‖x‖ teilen</translation></message>
<message><source>Divide each feature by its deviation over the training images. Otherwise it is only centred.</source><translation>Jedes Merkmal durch seine Streuung über die Trainingsbilder teilen. Sonst wird es nur zentriert.</translation></message>
<message><source>Divide each response by the norm of its window. Otherwise by that of a white window.</source><translation>Jede Antwort durch die Norm ihres Fensters teilen. Sonst durch die eines weißen Fensters.</translation></message>
<message><source>Does a second learnt layer help?</source><translation>Hilft eine zweite gelernte Schicht?</translation></message>
<message><source>Each level is coarser than the last.</source><translation>Jede Stufe ist gröber als die vorige.</translation></message>
<message><source>Each was too slow, or its settings were refused.</source><translation>Jeder war zu langsam, oder seine Einstellungen wurden abgelehnt.</translation></message>
<message><source>Equal area</source><translation>Gleiche Fläche</translation></message>
<message><source>Even out each window's contrast, and compare so many of the principal components of many windows, scaled to a similar variance. 0 is off.</source><translation>Den Kontrast jedes Fensters ausgleichen und so viele Hauptkomponenten vieler Fenster vergleichen, auf ähnliche Varianz skaliert. 0 ist aus.</translation></message>
<message><source>Grey − ½ = %1</source><translation>Grau − ½ = %1</translation></message>
<message><source>Here the prototypes compete: at each place only the five nearest respond, and the rest are silent. A prototype's map is then nearly empty, and says where it beats all the others.</source><translation>Hier konkurrieren die Prototypen: An jedem Ort antworten nur die fünf nächsten, die übrigen schweigen. Die Karte eines Prototyps ist dann fast leer und zeigt, wo er die anderen schlägt.</translation></message>
<message><source>It is winner %1 of %2, with the share r = %3.</source><translation>Er ist Sieger %1 von %2, mit dem Anteil r = %3.</translation></message>
<message><source>Layer %1 has colour planes, so it must read the input.</source><translation>Schicht %1 hat Farbebenen und muss daher die Eingabe lesen.</translation></message>
<message><source>Layer %1 matches %2 planes, and more than %3 need %1.sparse=true or %1.whitened_components.</source><translation>Schicht %1 vergleicht %2 Ebenen, und mehr als %3 brauchen %1.sparse=true oder %1.whitened_components.</translation></message>
<message><source>Layer %1 would have more than %2 planes. Use fewer orientations.</source><translation>Schicht %1 hätte mehr als %2 Ebenen. Verwenden Sie weniger Orientierungen.</translation></message>
<message><source>Learnt whitening</source><translation>Gelerntes Weißen</translation></message>
<message><source>Level step</source><translation>Stufenabstand</translation></message>
<message><source>Made by</source><translation>Erzeugt durch</translation></message>
<message><source>Name a setting to tune, as in s1.gamma=0.1:1.</source><translation>Nennen Sie eine Einstellung zum Optimieren, etwa s1.gamma=0.1:1.</translation></message>
<message><source>Name some settings and their ranges above, and press Search. It tries values on your classes or, if you have none, on those of the example.</source><translation>Nennen Sie oben einige Einstellungen mit ihren Bereichen und drücken Sie „Suchen“. Werte werden an Ihren Klassen erprobt oder, wenn Sie keine haben, an denen des Beispiels.</translation></message>
<message><source>No candidate could be used. %1</source><translation>Kein Kandidat war brauchbar. %1</translation></message>
<message><source>No search yet</source><translation>Noch keine Suche</translation></message>
<message><source>Nothing beats the start.</source><translation>Nichts übertrifft den Anfang.</translation></message>
<message><source>On %1 test images that the search never saw, it scores %2%, and the start %3%.</source><translation>Auf %1 Testbildern, die die Suche nie sah, erreicht er %2 % und der Anfang %3 %.</translation></message>
<message><source>One more plane, from a round filter with a centre and a surround.</source><translation>Eine weitere Ebene, von einem runden Filter mit Zentrum und Umfeld.</translation></message>
<message><source>Pool two neighbouring scales together. Otherwise each makes a band of its own.</source><translation>Zwei benachbarte Skalen gemeinsam poolen. Sonst ergibt jede ein eigenes Band.</translation></message>
<message><source>Quarters of an octave from one level to the next.</source><translation>Vierteloktaven von einer Stufe zur nächsten.</translation></message>
<message><source>Red − green = %1</source><translation>Rot − Grün = %1</translation></message>
<message><source>Scale the values of each image so that their squares add up to 1.</source><translation>Die Werte jedes Bildes so skalieren, dass ihre Quadrate zusammen 1 ergeben.</translation></message>
<message><source>Set Made by to Random, which scrambles them. That is the control.</source><translation>Stellen Sie „Erzeugt durch“ auf „Zufällig“, was sie verwürfelt. Das ist die Kontrolle.</translation></message>
<message><source>Six more planes: this times the positive and the negative part of red − green, of yellow − blue, and of grey − ½. 0 is off.</source><translation>Sechs weitere Ebenen: dies mal dem positiven und dem negativen Teil von Rot − Grün, Gelb − Blau und Grau − ½. 0 ist aus.</translation></message>
<message><source>Sparse prototypes over other prototypes need %1.learning=cut.</source><translation>Spärliche Prototypen über anderen Prototypen brauchen %1.learning=cut.</translation></message>
<message><source>Spot filter</source><translation>Fleckfilter</translation></message>
<message><source>Standardise features</source><translation>Merkmale normieren</translation></message>
<message><source>The hardware model has no spot filter, colour or competition, and pools across scales.</source><translation>Das Hardwaremodell hat weder Fleckfilter noch Farbe noch Wettbewerb und poolt über Skalen.</translation></message>
<message><source>The most accurate: colour, and clustered prototypes that compete</source><translation>Das genaueste: Farbe und geclusterte Prototypen, die konkurrieren</translation></message>
<message><source>The part of its own colour, times %1, is %2.</source><translation>Der Teil seiner eigenen Farbe, mal %1, ist %2.</translation></message>
<message><source>The search</source><translation>Die Suche</translation></message>
<message><source>The settings to tune, each as KEY=LOW:HIGH. A setting's tooltip gives its key.</source><translation>Die zu optimierenden Einstellungen, je als SCHLÜSSEL=VON:BIS. Der Tooltip einer Einstellung nennt ihren Schlüssel.</translation></message>
<message><source>The side of the first band's windows. It must be even, except for blocks with a step of their own.</source><translation>Die Seite der Fenster des ersten Bandes. Sie muss gerade sein, außer bei Blöcken mit eigenem Schritt.</translation></message>
<message><source>The windows of %1 have %2 values, and up to %3 can be whitened.</source><translation>Die Fenster von %1 haben %2 Werte, und bis zu %3 lassen sich weißen.</translation></message>
<message><source>The winners share by a softmax of this times their cosines.</source><translation>Die Sieger teilen nach einem Softmax dieses Werts mal ihrer Kosinusse.</translation></message>
<message><source>Their cosine, after any whitening, is %1.</source><translation>Ihr Kosinus, nach etwaigem Weißen, ist %1.</translation></message>
<message><source>Toward better recognition</source><translation>Besser erkennen</translation></message>
<message><source>Unit length</source><translation>Einheitslänge</translation></message>
<message><source>What preset deep adds, one thing at a time.</source><translation>Was die Vorgabe deep hinzufügt, eins nach dem anderen.</translation></message>
<message><source>Whitening and competition need %1.limited=false.</source><translation>Weißen und Wettbewerb brauchen %1.limited=false.</translation></message>
<message><source>Whitening and competition need %1.metric=dot and %1.sparse=false. Set those first.</source><translation>Weißen und Wettbewerb brauchen %1.metric=dot und %1.sparse=false. Stellen Sie das zuerst ein.</translation></message>
<message><source>Winners</source><translation>Sieger</translation></message>
<message><source>Winners' sharpness</source><translation>Schärfe der Sieger</translation></message>
<message><source>Yellow − blue = %1</source><translation>Gelb − Blau = %1</translation></message>
<message><source>best so far</source><translation>bisher bester</translation></message>
<message><source>blue</source><translation>blau</translation></message>
<message><source>candidate</source><translation>Kandidat</translation></message>
<message><source>click a candidate to load it as B</source><translation>Kandidaten anklicken, um ihn als B zu laden</translation></message>
<message><source>dark</source><translation>dunkel</translation></message>
<message><source>distance = −ln r = %1</source><translation>Abstand = −ln r = %1</translation></message>
<message><source>green</source><translation>grün</translation></message>
<message><source>k-means</source><translation>k-Means</translation></message>
<message><source>light</source><translation>hell</translation></message>
<message><source>loading a candidate</source><translation>Laden eines Kandidaten</translation></message>
<message><source>red</source><translation>rot</translation></message>
<message><source>spot</source><translation>Fleck</translation></message>
<message><source>validation accuracy, %</source><translation>Validierungsgenauigkeit, %</translation></message>
<message><source>yellow</source><translation>gelb</translation></message>
<message><source>|Σ g x| ÷ %1 = %2</source><translation>|Σ g x| ÷ %1 = %2</translation></message>
<message><source>“%1” is not of the form KEY=LOW:HIGH, with LOW below HIGH.</source><translation>„%1“ hat nicht die Form SCHLÜSSEL=VON:BIS, mit VON unter BIS.</translation></message>
<message><source>Classic prototypes are cut at random places. These were made by k-means, so each is the mean of many similar windows. They look cleaner, yet they recognise no better than cut ones, and far better than random ones.</source><translation>Klassische Prototypen werden an zufälligen Stellen ausgeschnitten. Diese entstanden durch k-Means, jeder ist also das Mittel vieler ähnlicher Fenster. Sie sehen sauberer aus, erkennen aber nicht besser als ausgeschnittene, und weit besser als zufällige.</translation></message>
<message><source>Edges are not all that V1 sees. Here S1 also has a round spot filter, and planes that oppose red to green, yellow to blue and light to dark. On Caltech 101, these planes together gain nearly four points.</source><translation>V1 sieht nicht nur Kanten. Hier hat S1 auch einen runden Punktfilter und Ebenen, die Rot gegen Grün, Gelb gegen Blau und Hell gegen Dunkel stellen. Auf Caltech 101 bringen diese Ebenen zusammen fast vier Punkte.</translation></message>
<message><source>Not measurably on Caltech 101: one layer with as many features does as well. The command hmax reproduce ablation measures each ingredient.</source><translation>Auf Caltech 101 nicht messbar: Eine Schicht mit ebenso vielen Merkmalen ist gleich gut. Der Befehl hmax reproduce ablation misst jede Zutat.</translation></message>
<message><source>%1 %2 of its %3</source><translation>%1 %2 von %3</translation></message>
<message><source>%1 The dump is as long as one map. To compare only that, name it with --map.</source><translation>%1 Der Dump ist so lang wie eine Karte. Um nur diese zu vergleichen, nennen Sie sie mit --map.</translation></message>
<message><source>%1 differs in %2 words, first at word %3 (%4): expected %5, found %6.</source><translation>%1 weicht in %2 Wörtern ab, zuerst bei Wort %3 (%4): erwartet %5, gefunden %6.</translation></message>
<message><source>%1 prototypes fit nowhere, since the largest band has a side of %2. They take memory and give no feature. Leave their sizes out of s2.sizes, or raise input.size.</source><translation>%1 Prototypen passen nirgends, da das größte Band die Seitenlänge %2 hat. Sie belegen Speicher und liefern kein Merkmal. Lassen Sie ihre Größen in s2.sizes weg oder erhöhen Sie input.size.</translation></message>
<message><source>%1 · accuracy %2%</source><translation>%1 · Genauigkeit %2 %</translation></message>
<message><source>Accuracy</source><translation>Genauigkeit</translation></message>
<message><source>Accuracy against cost</source><translation>Genauigkeit gegen Kosten</translation></message>
<message><source>Agreement</source><translation>Übereinstimmung</translation></message>
<message><source>At size %1 the rounded filters are not each even or odd, or one angle uses a filter twice. The Verilog cannot fold them. Raise datapath.coefficient_bits, or lower s1.rank.</source><translation>Bei Größe %1 sind die gerundeten Filter nicht alle gerade oder ungerade, oder ein Winkel nutzt einen Filter doppelt. Das Verilog kann sie nicht falten. Erhöhen Sie datapath.coefficient_bits oder senken Sie s1.rank.</translation></message>
<message><source>Block RAMs</source><translation>Block-RAMs</translation></message>
<message><source>By part</source><translation>Nach Teilen</translation></message>
<message><source>C1 and bands</source><translation>C1 und Bänder</translation></message>
<message><source>Choose a Folder for the Verilog</source><translation>Ordner für das Verilog wählen</translation></message>
<message><source>Cycles for each pixel of a pass. Each multiplier serves that many taps, so S1 is smaller and slower.</source><translation>Takte je Pixel eines Durchgangs. Jeder Multiplizierer bedient so viele Koeffizienten, S1 wird also kleiner und langsamer.</translation></message>
<message><source>DSPs</source><translation>DSPs</translation></message>
<message><source>Device</source><translation>Baustein</translation></message>
<message><source>Even the present widths lose %1 points. Start from wider ones, or allow a greater loss.</source><translation>Schon die jetzigen Breiten verlieren %1 Punkte. Beginnen Sie mit größeren oder erlauben Sie mehr Verlust.</translation></message>
<message><source>Find the smallest design for this many images a second:</source><translation>Den kleinsten Entwurf für so viele Bilder je Sekunde finden:</translation></message>
<message><source>First-pass memory</source><translation>Speicher des 1. Durchgangs</translation></message>
<message><source>Fit the Device</source><translation>In den Baustein einpassen</translation></message>
<message><source>Fit…</source><translation>Einpassen…</translation></message>
<message><source>Input FIFO</source><translation>Eingangs-FIFO</translation></message>
<message><source>It fits, and takes %1 images a second.</source><translation>Er passt und schafft %1 Bilder je Sekunde.</translation></message>
<message><source>It holds no timeline. That needs a $timescale, and the variables activity and image in scopes such as s1 and s2. make sim writes such a file.</source><translation>Sie enthält keine Zeitleiste. Dazu braucht es eine $timescale und die Variablen activity und image in Bereichen wie s1 und s2. make sim schreibt eine solche Datei.</translation></message>
<message><source>It holds the Makefile of another project. Choose a folder of its own.</source><translation>Er enthält das Makefile eines anderen Projekts. Wählen Sie einen eigenen Ordner.</translation></message>
<message><source>Its $timescale, “%1”, is not a time.</source><translation>Ihre $timescale „%1“ ist keine Zeit.</translation></message>
<message><source>Its C2 has other units than the reference's, so only their accuracies can be compared.</source><translation>Sein C2 hat andere Einheiten als die Referenz, daher sind nur die Genauigkeiten vergleichbar.</translation></message>
<message><source>LUTs, thousands</source><translation>LUTs, Tausend</translation></message>
<message><source>Lay a Simulation over the Timeline</source><translation>Eine Simulation über die Zeitleiste legen</translation></message>
<message><source>Lower every width while the accuracy on your classes falls by at most these points:</source><translation>Alle Breiten senken, solange die Genauigkeit auf Ihren Klassen um höchstens so viele Punkte fällt:</translation></message>
<message><source>Narrower widths failed on those images first, so this figure is somewhat hopeful.</source><translation>Kleinere Breiten scheiterten zuvor an diesen Bildern, daher ist der Wert etwas optimistisch.</translation></message>
<message><source>No design reaches %1 images a second at %2 MHz. Raise hardware.clock_mhz, or lower input.size.</source><translation>Kein Entwurf erreicht %1 Bilder je Sekunde bei %2 MHz. Erhöhen Sie hardware.clock_mhz oder senken Sie input.size.</translation></message>
<message><source>Norm N</source><translation>Norm N</translation></message>
<message><source>On %1 images that did not choose the widths, they give %2%, against %3% in floating point. The loss is %4 points (95% interval %5 to %6).</source><translation>Auf %1 Bildern, die die Breiten nicht gewählt haben, ergeben sie %2 %, gegenüber %3 % in Gleitkomma. Der Verlust beträgt %4 Punkte (95-%-Intervall %5 bis %6).</translation></message>
<message><source>Paper's multipliers</source><translation>Multiplizierer laut Artikel</translation></message>
<message><source>Response R</source><translation>Antwort R</translation></message>
<message><source>S1 normaliser</source><translation>S1-Normierung</translation></message>
<message><source>S1 reuse</source><translation>S1-Mehrfachnutzung</translation></message>
<message><source>S2 and C2</source><translation>S2 und C2</translation></message>
<message><source>Second pass</source><translation>Zweiter Durchgang</translation></message>
<message><source>Sending and classifying C2 would take %1 cycles, which is longer than an image does. Use fewer prototypes or classes, or raise hardware.reuse.</source><translation>C2 zu senden und zu klassifizieren bräuchte %1 Takte, länger als ein Bild. Nehmen Sie weniger Prototypen oder Klassen oder erhöhen Sie hardware.reuse.</translation></message>
<message><source>Simulated</source><translation>Simuliert</translation></message>
<message><source>Simulation…</source><translation>Simulation…</translation></message>
<message><source>The %1 is too small: the design needs %2.</source><translation>Der %1 ist zu klein: Der Entwurf braucht %2.</translation></message>
<message><source>The FPGA that the design must fit.</source><translation>Das FPGA, in das der Entwurf passen muss.</translation></message>
<message><source>The Verilog classifier is linear in the distances. Train with classifier.kind=svm or ridge, c2.output=distance and c2.levels=0.</source><translation>Der Verilog-Klassifikator ist linear in den Abständen. Trainieren Sie mit classifier.kind=svm oder ridge, c2.output=distance und c2.levels=0.</translation></message>
<message><source>The Verilog has no whitening.</source><translation>Das Verilog hat kein Whitening.</translation></message>
<message><source>The Verilog needs %1=%2, and it is %3.</source><translation>Das Verilog braucht %1=%2, eingestellt ist %3.</translation></message>
<message><source>The Verilog needs a prototype of each size.</source><translation>Das Verilog braucht einen Prototyp jeder Größe.</translation></message>
<message><source>The Verilog takes %1 to %2 %3, and this design has %4.</source><translation>Das Verilog erlaubt %1 bis %2 %3, und dieser Entwurf hat %4.</translation></message>
<message><source>The vector has no map “%1”. Its comments name them, as in “%2”.</source><translation>Der Vektor hat keine Karte „%1“. Seine Kommentare nennen sie, etwa „%2“.</translation></message>
<message><source>This is the smallest design for %1 images a second.</source><translation>Dies ist der kleinste Entwurf für %1 Bilder je Sekunde.</translation></message>
<message><source>Train again before you export the Verilog.</source><translation>Trainieren Sie erneut, bevor Sie das Verilog exportieren.</translation></message>
<message><source>Value Change Dump (*.vcd)</source><translation>Value Change Dump (*.vcd)</translation></message>
<message><source>Veri&amp;log…</source><translation>Veri&amp;log…</translation></message>
<message><source>What each design is judged by</source><translation>Wonach jeder Entwurf beurteilt wird</translation></message>
<message><source>Window energy</source><translation>Fensterenergie</translation></message>
<message><source>Window sum</source><translation>Fenstersumme</translation></message>
<message><source>accuracy measured on %1 classes, cost modelled</source><translation>Genauigkeit auf %1 Klassen gemessen, Kosten modelliert</translation></message>
<message><source>accuracy, %</source><translation>Genauigkeit, %</translation></message>
<message><source>angles</source><translation>Winkel</translation></message>
<message><source>as Yosys would count them</source><translation>wie Yosys sie zählen würde</translation></message>
<message><source>block RAMs</source><translation>Block-RAMs</translation></message>
<message><source>cells a side of a prototype</source><translation>Zellen je Seite eines Prototyps</translation></message>
<message><source>filters at once</source><translation>Filter zugleich</translation></message>
<message><source>floating point</source><translation>Gleitkomma</translation></message>
<message><source>lanes</source><translation>Bahnen</translation></message>
<message><source>pixels a side</source><translation>Pixel je Seite</translation></message>
<message><source>registers</source><translation>Register</translation></message>
<message><source>simulated</source><translation>simuliert</translation></message>
<message><source>thin bars: simulated, from %1</source><translation>schmale Balken: simuliert, aus %1</translation></message>
<message><source>“%1” is not a time after %2.</source><translation>„%1“ ist keine Zeit nach %2.</translation></message>
<message><source>A C1 neuron fires as soon as its first input does. The first is the strongest, so the time of its spike tells the maximum.</source><translation>Ein C1-Neuron feuert, sobald sein erster Eingang feuert. Der erste ist der stärkste, also verrät der Zeitpunkt seines Spikes das Maximum.</translation></message>
<message><source>A cell that has not fired by then gives 0. The weakest responses need 20 ms.</source><translation>Eine Zelle, die bis dahin nicht gefeuert hat, ergibt 0. Die schwächsten Antworten brauchen 20 ms.</translation></message>
<message><source>A is the exact maximum, and B is read from spikes. Weak responses need the most time, so they are the first to be lost.</source><translation>A ist das exakte Maximum, B wird aus Spikes gelesen. Schwache Antworten brauchen am längsten und gehen zuerst verloren.</translation></message>
<message><source>A maximum from spikes</source><translation>Ein Maximum aus Spikes</translation></message>
<message><source>Do the later inputs change the answer?</source><translation>Ändern die späteren Eingänge das Ergebnis?</translation></message>
<message><source>First spikes, ms</source><translation>Erste Spikes, ms</translation></message>
<message><source>HMAX takes the maximum. The mean shows why, and spikes show how neurons could find it.</source><translation>HMAX nimmt das Maximum. Der Mittelwert zeigt, warum, und Spikes zeigen, wie Neuronen es finden könnten.</translation></message>
<message><source>How real neurons could compute what C1 does.</source><translation>Wie echte Neuronen berechnen könnten, was C1 tut.</translation></message>
<message><source>Layer %1 pools a match, which has too many cells to be simulated as spiking neurons.</source><translation>Schicht %1 poolt einen Abgleich, der zu viele Zellen hat, um als spikende Neuronen simuliert zu werden.</translation></message>
<message><source>Lower Time allowed to 10 ms. Only the strong edges remain.</source><translation>Senken Sie die erlaubte Zeit auf 10 ms. Nur die starken Kanten bleiben.</translation></message>
<message><source>Neurons send spikes, not numbers. Here each S1 response drives one simulated neuron, and a stronger response makes it fire sooner.</source><translation>Neuronen senden Spikes, keine Zahlen. Hier treibt jede S1-Antwort ein simuliertes Neuron an, und eine stärkere lässt es früher feuern.</translation></message>
<message><source>No spike came in the time allowed, which stands for 0.</source><translation>In der erlaubten Zeit kam kein Spike, was für 0 steht.</translation></message>
<message><source>No. The neuron has fired before they arrive.</source><translation>Nein. Das Neuron hat gefeuert, bevor sie ankommen.</translation></message>
<message><source>Noise, mV</source><translation>Rauschen, mV</translation></message>
<message><source>Raise Noise to 3 mV. The dots scatter, and the first comes earlier.</source><translation>Erhöhen Sie das Rauschen auf 3 mV. Die Punkte streuen, und der erste kommt früher.</translation></message>
<message><source>Real neurons are noisy. Among a hundred inputs, some weak one is likely to fire early by chance.</source><translation>Echte Neuronen rauschen. Unter hundert Eingängen feuert wohl ein schwacher zufällig früh.</translation></message>
<message><source>Spikes</source><translation>Spikes</translation></message>
<message><source>The cell fired after %1 ms, which stands for %2.</source><translation>Die Zelle feuerte nach %1 ms, was für %2 steht.</translation></message>
<message><source>The exact maximum against spikes</source><translation>Exaktes Maximum gegen Spikes</translation></message>
<message><source>The spikes of its %1 inputs</source><translation>Die Spikes ihrer %1 Eingänge</translation></message>
<message><source>The standard deviation of a resting cell's voltage.</source><translation>Die Standardabweichung der Spannung einer ruhenden Zelle.</translation></message>
<message><source>Time allowed, ms</source><translation>Erlaubte Zeit, ms</translation></message>
<message><source>Voltages</source><translation>Spannungen</translation></message>
<message><source>Watch the first spikes spread from the strongest edges to the faintest.</source><translation>Sehen Sie, wie sich die ersten Spikes von den stärksten zu den schwächsten Kanten ausbreiten.</translation></message>
<message><source>Watch the spikes in slow motion</source><translation>Die Spikes in Zeitlupe ansehen</translation></message>
<message><source>first spike, ms</source><translation>erster Spike, ms</translation></message>
<message><source>mV</source><translation>mV</translation></message>
<message><source>middling input</source><translation>mittlerer Eingang</translation></message>
<message><source>one dot a cell</source><translation>ein Punkt je Zelle</translation></message>
<message><source>strongest input</source><translation>stärkster Eingang</translation></message>
<message><source>until just after the first spike</source><translation>bis kurz nach dem ersten Spike</translation></message>
<message><source>%1 response</source><translation>%1-Antwort</translation></message>
<message><source>Compute on the &amp;GPU</source><translation>Auf der &amp;GPU rechnen</translation></message>
<message><source>The GPU failed with Vulkan's error %1. Use the CPU.</source><translation>Die GPU scheiterte mit Vulkans Fehler %1. Nutzen Sie die CPU.</translation></message>
<message><source>The GPU is out of memory for this. Lower input.size or the number of threads, or use the CPU.</source><translation>Der Speicher der GPU reicht dafür nicht. Senken Sie input.size oder die Zahl der Threads, oder nutzen Sie die CPU.</translation></message>
<message><source>The GPU needs Vulkan, which is not installed. On Debian that is libvulkan1, with your card's driver.</source><translation>Die GPU braucht Vulkan, das nicht installiert ist. Unter Debian ist das libvulkan1 mit dem Treiber Ihrer Karte.</translation></message>
<message><source>The back end cannot be “%1”. It is cpu or gpu.</source><translation>Das Backend kann nicht „%1“ sein. Es ist cpu oder gpu.</translation></message>
<message><source>There is no GPU with a working Vulkan driver. Install your card's driver, or use the CPU.</source><translation>Es gibt keine GPU mit funktionierendem Vulkan-Treiber. Installieren Sie den Treiber Ihrer Karte, oder nutzen Sie die CPU.</translation></message>
</context>
</TS>
