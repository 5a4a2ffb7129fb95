<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-carina-project">
    <comment>Carina project</comment>
    <icon name="carina"/>
    <glob pattern="*.carina"/>
  </mime-type>
  <mime-type type="application/x-tosa">
    <comment>TOSA graph</comment>
    <glob pattern="*.tosa"/>
  </mime-type>
  <mime-type type="application/x-executorch-program">
    <comment>ExecuTorch program</comment>
    <glob pattern="*.pte"/>
  </mime-type>
  <mime-type type="application/x-tflite">
    <comment>TFLite model</comment>
    <icon name="carina"/>
    <glob pattern="*.tflite"/>
    <magic priority="60"><match type="string" offset="4" value="TFL3"/></magic>
  </mime-type>
  <mime-type type="application/x-circle-model">
    <comment>Circle model</comment>
    <icon name="carina"/>
    <glob pattern="*.circle"/>
    <magic priority="60"><match type="string" offset="4" value="CIR0"/></magic>
  </mime-type>
</mime-info>
